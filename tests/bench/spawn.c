/* spawn PROGRAM: the judge's baseline. Starts the program once for each of the contest's inputs,
   feeds it that, drains its output and waits for it, with no limit and no check. */
#include <spawn.h>
#include <stdio.h>
#include <sys/wait.h>
#include <unistd.h>

static int run(char **command, char **environment, int rows, int columns, int count)
{
    int input[2];
    int output[2];
    if (pipe(input) != 0 || pipe(output) != 0)
        return 1;
    dprintf(input[1], "%d %d %d\n", rows, columns, count);
    close(input[1]);

    pid_t pid = 0;
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, input[0], STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&actions, output[1], STDOUT_FILENO);
    int status = posix_spawn(&pid, command[0], &actions, NULL, command, environment);
    posix_spawn_file_actions_destroy(&actions);
    close(input[0]);
    close(output[1]);

    char chunk[1 << 16];
    while (read(output[0], chunk, sizeof chunk) > 0)
        continue;
    close(output[0]);
    return status != 0 || waitpid(pid, &status, 0) != pid || status != 0;
}

int main(int argc, char **argv, char **environment)
{
    for (int rows = 1; rows <= 10; rows++)
        for (int columns = 1; columns <= 10; columns++)
            for (int count = 1; count <= 50 && count <= rows * columns - 2; count++)
                if (argc != 2 || run(argv + 1, environment, rows, columns, count) != 0)
                    return 1;
    return 0;
}
