import java.util.Scanner;

class Codechef {
  static String solve(Scanner in) {
    int n = in.nextInt();
    int[][] piece = new int[4][];
    for (int i = 0; i < 4; i++) piece[i] = new int[] {in.nextInt(), in.nextInt()};
    int[] angel = piece[0], ogre = piece[1], xill = piece[2], zahhak = piece[3];
    int[] walk = new int[2], heading = {1, 1};
    for (int i = 0; i < 2; i++) walk[i] = angel[i] == 1 ? 1 : angel[i] == n ? -1 : 0;
    boolean[][] poisoned = new boolean[n + 1][n + 1];
    for (int t = 1; t <= n; t++) {
      poisoned[zahhak[0]][zahhak[1]] = true;
      int r = angel[0] + walk[0] * (t - 1), c = angel[1] + walk[1] * (t - 1);
      int away = Math.max(Math.abs(r - ogre[0]), Math.abs(c - ogre[1]));
      boolean burnt = t % 2 == 1 ? away == 0 : t % 4 == 2 && away <= 1;
      boolean blinded = t == xill[0] && (r + c + xill[0] + xill[1]) % 2 == 0;
      if (burnt || blinded || poisoned[r][c]) return r + " " + c;
      int axis = 1 - t % 2, next = zahhak[axis] + heading[axis];
      if (next < 1 || next > n) heading[axis] *= -1;
      zahhak[axis] += heading[axis];
    }
    return "-1 -1";
  }

  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    for (int tests = in.nextInt(); tests > 0; tests--) System.out.println(solve(in));
  }
}
