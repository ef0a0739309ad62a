import java.util.Scanner;

// Wrong: it queues the marbles along the top and the right side, where only R + C - 3 have room.
public class OneLane {
    static void drive(int from, int to, int C) {
        for (int at = from; at < to; at++) {
            int r = Math.max(at - C + 1, 0), c = at - r;
            System.out.println(r + " " + c + " " + (c < C - 1 ? r + " " + (c + 1) : (r + 1) + " " + c));
        }
    }

    public static void main(String[] arguments) {
        Scanner input = new Scanner(System.in);
        int R = input.nextInt(), C = input.nextInt(), N = input.nextInt();
        int length = R + C - 2;
        for (int i = 1; i <= N; i++)
            drive(0, Math.max(length - i, 1), C);
        for (int i = 1; i <= N; i++)
            drive(Math.max(length - i, 1), length, C);
    }
}
