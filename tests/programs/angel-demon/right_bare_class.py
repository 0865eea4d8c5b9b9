class AngelDemonGame:
    def winner(self, g, A, D):
        n = len(g)
        if D >= n - 1:
            return "Demon"
        room = [[int(mark == "Y") for mark in row] for row in g]

        def push(u, seen):
            seen.add(u)
            for v in reversed(range(n)):
                if room[u][v] and v not in seen and (v == n - 1 or push(v, seen)):
                    room[u][v] -= 1
                    room[v][u] += 1
                    return True
            return False

        cut = 0
        while push(0, set()):
            cut += 1
        ends = g[0].count("Y") + g[-1].count("Y") + (g[0][-1] == "N")
        return "Angel" if max(D + 1 - cut, 2 * D + 2 - ends) <= A else "Unknown"


# BEGIN CUT HERE
if __name__ == "__main__":
    print("Test 0:", AngelDemonGame().winner(("NYY", "YNY", "YYN"), 2, 2))
# END CUT HERE
