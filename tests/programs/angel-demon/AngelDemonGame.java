import java.util.Arrays;

public class AngelDemonGame {
  public String winner(String[] g, int A, int D) {
    int n = g.length, total = 0;
    int[][] flow = new int[n][n];
    for (int route = 0; route <= D; route++) {
      int[] distance = new int[n], from = new int[n];
      Arrays.fill(distance, 1, n, 1000);
      for (boolean changed = true; changed; ) {
        changed = false;
        for (int u = 0; u < n; u++)
          for (int v = 0; v < n; v++) {
            if (u == v || distance[u] == 1000 || flow[u][v] == 1) continue;
            int cost = g[u].charAt(v) == 'Y' ? 0 : flow[u][v] < 0 ? -1 : 1;
            if (distance[u] + cost < distance[v]) {
              distance[v] = distance[u] + cost;
              from[v] = u;
              changed = true;
            }
          }
      }
      if (distance[n - 1] == 1000) return "Demon";
      total += distance[n - 1];
      for (int v = n - 1; v != 0; v = from[v]) {
        flow[from[v]][v]++;
        flow[v][from[v]]--;
      }
    }
    return total <= A ? "Angel" : "Unknown";
  }
}
