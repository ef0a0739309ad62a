bashcompletiondir = $(datadir)/bash-completion/completions
zshcompletiondir = $(datadir)/zsh/site-functions
dist_bashcompletion_DATA = src/completion/marbles
dist_zshcompletion_DATA = src/completion/_marbles

shell_tests += tests/screen/completion.sh
