// The rules of stack and link, as docs/levels.md and docs/blockers.md give them.
using System;
using System.Collections.Generic;
using System.Linq;

namespace Tileproof
{
    public interface IGame
    {
        bool Won { get; }
        bool Play(string move); // false if the move is illegal, and then nothing changes
    }

    public class StackGame : IGame
    {
        readonly bool[] taken;
        bool hasBurnt;
        public readonly StackLevel Level;
        public readonly List<string> Tray = new List<string>();
        public readonly int[] Hits;  // that each tile's lock still needs
        public readonly int[] Fuses; // the moves left on each tile's fuse

        public StackGame(StackLevel level)
        {
            level.RequireDealt();
            Level = level;
            taken = new bool[level.tiles.Length];
            Hits = level.tiles.Select(tile => tile.@lock?.hits ?? 0).ToArray();
            Fuses = level.tiles.Select(tile => tile.fuse).ToArray();
        }

        public bool Won => Tray.Count == 0 && taken.All(gone => gone);
        public bool Lost => hasBurnt || Tray.Count >= Level.rules.tray || (!Won && !Numbers.Any(CanTake));
        public bool IsFree(int tile) => IsUncovered(tile) && Hits[tile] == 0 && !IsHemmedIn(tile);

        // A tied tile needs its partner to be free too.
        public bool CanTake(int tile) => TakenWith(tile).All(IsFree);

        public bool Play(string move)
        {
            int tile;
            if (Lost || !int.TryParse(move, out tile) || tile < 0 || tile >= taken.Length || !CanTake(tile)) return false;
            int[] tiles = TakenWith(tile);
            bool madeMatch = false;
            foreach (int picked in tiles) madeMatch |= AddToTray(picked);
            foreach (int other in Numbers.Except(tiles).Where(IsUncovered))
            {
                if (Hits[other] > 0 && IsHit(other, tiles, madeMatch)) Hits[other]--;
                if (Fuses[other] > 0 && --Fuses[other] == 0) hasBurnt = true;
            }
            foreach (int picked in tiles) taken[picked] = true;
            return true;
        }

        IEnumerable<int> Numbers => Enumerable.Range(0, taken.Length);
        bool IsUncovered(int tile) => !taken[tile] && Level.tiles[tile].covered_by.All(upper => taken[upper]);

        int[] TakenWith(int tile)
        {
            Tie tie = Level.ties?.FirstOrDefault(one => one.first == tile || one.second == tile);
            return tie == null ? new[] { tile } : new[] { tie.first, tie.second };
        }

        // In tiles. Places are floats here, so they are compared to a ten-thousandth of one.
        const float Tolerance = 1e-4f;
        float Across(int from, int to) => (Level.tiles[to].x - Level.tiles[from].x) / Level.tile.width;
        float Down(int from, int to) => Math.Abs(Level.tiles[to].y - Level.tiles[from].y) / Level.tile.height;
        bool InOneLayer(int a, int b) => Level.tiles[a].layer == Level.tiles[b].layer;
        static bool IsAbout(float a, float b) => Math.Abs(a - b) < Tolerance;

        bool IsHemmedIn(int tile) => Level.rules.sides && new[] { -1, 1 }.All(side => Numbers.Any(other =>
            !taken[other] && InOneLayer(tile, other) && IsAbout(Across(tile, other), side) && Down(tile, other) < 1 - Tolerance));

        bool IsHit(int tile, int[] picked, bool madeMatch)
        {
            string by = Level.tiles[tile].@lock.by;
            if (by == "pick") return true;
            if (by == "match") return madeMatch;
            return picked.Where(other => InOneLayer(tile, other)).Any(other =>
                (IsAbout(Math.Abs(Across(tile, other)), 1) && IsAbout(Down(tile, other), 0)) ||
                (by == "neighbour" && IsAbout(Across(tile, other), 0) && IsAbout(Down(tile, other), 1)));
        }

        // Says whether that made a match.
        bool AddToTray(int tile)
        {
            string kind = Level.tiles[tile].kind;
            Tray.Add(kind);
            if (Tray.Count(held => held == kind) < Level.rules.match) return false;
            Tray.RemoveAll(held => held == kind);
            return true;
        }
    }

    public class LinkGame : IGame
    {
        const string Empty = ".", Wall = "#";
        readonly LinkRules rules;
        readonly Zone[] zones;
        readonly int height, width;
        public readonly string[][] Cells;
        public readonly HashSet<string> Frozen; // cells, as "row,column"
        public readonly HashSet<string> Stones; // the walls that fall

        public LinkGame(LinkLevel level)
        {
            level.RequireDealt();
            rules = level.rules;
            Cells = level.Cells();
            height = Cells.Length;
            width = Cells[0].Length;
            Frozen = new HashSet<string>(level.frozen ?? new string[0]);
            Stones = new HashSet<string>(level.stones ?? new string[0]);
            var whole = new Zone { bottom = height - 1, right = width - 1, gravity = rules.gravity };
            zones = level.zones?.Length > 0 ? level.zones : new[] { whole };
        }

        public bool Won => Cells.All(row => row.All(cell => cell == Empty || cell == Wall));

        // The game keeps the count and the clock, and asks here.
        public bool MayReshuffle(int used) => rules.reshuffles == LinkRules.Unlimited || used < rules.reshuffles;
        public bool IsInTime(double seconds) => rules.time_limit == 0 || seconds <= rules.time_limit;

        public bool Play(string move)
        {
            int[] n = move.Split(',', '-').Select(part => int.TryParse(part, out int value) ? value : -1).ToArray();
            if (n.Length != 4 || !CanLink(n[0], n[1], n[2], n[3])) return false;
            Take(n[0], n[1]);
            Take(n[2], n[3]);
            foreach (Zone zone in zones.Where(one => one.gravity != "none")) Fall(zone);
            return true;
        }

        // Each round slides in straight lines from the cells that the round before reached, which costs a turn.
        public bool CanLink(int row, int col, int toRow, int toCol)
        {
            string kind = At(row, col);
            if (kind == Empty || kind == Wall || kind != At(toRow, toCol) || (row == toRow && col == toCol)) return false;
            if (Frozen.Contains($"{row},{col}") || Frozen.Contains($"{toRow},{toCol}")) return false;
            var seen = new bool[height + 2, width + 2];
            var reached = new List<int[]> { new[] { row, col } };
            for (int turns = 0; turns <= rules.turns && reached.Count > 0; turns++)
            {
                var next = new List<int[]>();
                foreach (int[] start in reached)
                    foreach (int[] step in new[] { new[] { 0, 1 }, new[] { 1, 0 }, new[] { 0, -1 }, new[] { -1, 0 } })
                        for (int r = start[0] + step[0], c = start[1] + step[1]; ; r += step[0], c += step[1])
                        {
                            if (r == toRow && c == toCol) return true;
                            if (At(r, c) != Empty) break;
                            if (!seen[r + 1, c + 1]) next.Add(new[] { r, c });
                            seen[r + 1, c + 1] = true;
                        }
                reached = next;
            }
            return false;
        }

        string At(int row, int col)
        {
            if (row >= 0 && row < height && col >= 0 && col < width) return Cells[row][col];
            return rules.outside && row >= -1 && row <= height && col >= -1 && col <= width ? Empty : Wall;
        }

        void Take(int row, int col)
        {
            Cells[row][col] = Empty;
            Frozen.ExceptWith(new[] { $"{row - 1},{col}", $"{row + 1},{col}", $"{row},{col - 1}", $"{row},{col + 1}" });
        }

        // Tiles and stones slide a cell at a time until none can. None crosses the middle of a line whose halves pull
        // apart or together.
        void Fall(Zone zone)
        {
            string gravity = zone.gravity;
            bool vertical = gravity == "down" || gravity == "up" || gravity.EndsWith("vertical");
            int first = vertical ? zone.top : zone.left, last = vertical ? zone.bottom : zone.right;
            Func<int, int> pull = i =>
            {
                if (gravity == "down" || gravity == "right") return 1;
                if (gravity == "up" || gravity == "left") return -1;
                return (i < first + (last - first + 1) / 2) == gravity.StartsWith("center") ? 1 : -1;
            };
            for (bool moved = true; moved;)
            {
                moved = false;
                for (int row = zone.top; row <= zone.bottom; row++)
                    for (int col = zone.left; col <= zone.right; col++)
                    {
                        int from = vertical ? row : col, to = from + pull(from);
                        if (to < first || to > last || pull(to) != pull(from)) continue;
                        moved |= Slide(row, col, vertical ? to : row, vertical ? col : to);
                    }
            }
        }

        bool Slide(int row, int col, int toRow, int toCol)
        {
            string from = $"{row},{col}", cell = Cells[row][col];
            bool isLoose = Stones.Contains(from) || (cell != Empty && cell != Wall && !Frozen.Contains(from));
            if (!isLoose || Cells[toRow][toCol] != Empty) return false;
            Cells[toRow][toCol] = cell;
            Cells[row][col] = Empty;
            if (Stones.Remove(from)) Stones.Add($"{toRow},{toCol}");
            return true;
        }
    }
}
