// The rules of stack and link, as docs/levels.md gives them.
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
        public readonly StackLevel Level;
        public readonly List<string> Tray = new List<string>();

        public StackGame(StackLevel level)
        {
            level.RequireDealt();
            Level = level;
            taken = new bool[level.tiles.Length];
        }

        public bool Won => Tray.Count == 0 && taken.All(gone => gone);
        public bool Lost => Tray.Count >= Level.rules.tray;
        public bool IsFree(int tile) => !taken[tile] && Level.tiles[tile].covered_by.All(upper => taken[upper]);

        public bool Play(string move)
        {
            int tile;
            if (Lost || !int.TryParse(move, out tile) || tile < 0 || tile >= taken.Length || !IsFree(tile)) return false;
            taken[tile] = true;
            string kind = Level.tiles[tile].kind;
            Tray.Add(kind);
            if (Tray.Count(held => held == kind) == Level.rules.match) Tray.RemoveAll(held => held == kind);
            return true;
        }
    }

    public class LinkGame : IGame
    {
        const string Empty = ".", Wall = "#";
        readonly LinkRules rules;
        readonly int height, width;
        public readonly string[][] Cells;

        public LinkGame(LinkLevel level)
        {
            level.RequireDealt();
            rules = level.rules;
            Cells = level.Cells();
            height = Cells.Length;
            width = Cells[0].Length;
        }

        public bool Won => Cells.All(row => row.All(cell => cell == Empty || cell == Wall));

        // The game keeps the count and the clock, and asks here.
        public bool MayReshuffle(int used) => rules.reshuffles == LinkRules.Unlimited || used < rules.reshuffles;
        public bool IsInTime(double seconds) => rules.time_limit == 0 || seconds <= rules.time_limit;

        public bool Play(string move)
        {
            int[] n = move.Split(',', '-').Select(part => int.TryParse(part, out int value) ? value : -1).ToArray();
            if (n.Length != 4 || !CanLink(n[0], n[1], n[2], n[3])) return false;
            Cells[n[0]][n[1]] = Cells[n[2]][n[3]] = Empty;
            if (rules.gravity != "none") Fall();
            return true;
        }

        // Each round slides in straight lines from the cells that the round before reached, which costs a turn.
        public bool CanLink(int row, int col, int toRow, int toCol)
        {
            string kind = At(row, col);
            if (kind == Empty || kind == Wall || kind != At(toRow, toCol) || (row == toRow && col == toCol)) return false;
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

        // Tiles slide a cell at a time until none can. None crosses the middle of a line whose halves pull apart
        // or together.
        void Fall()
        {
            string gravity = rules.gravity;
            bool vertical = gravity == "down" || gravity == "up" || gravity.EndsWith("vertical");
            int length = vertical ? height : width;
            Func<int, int> pull = i =>
            {
                if (gravity == "down" || gravity == "right") return 1;
                if (gravity == "up" || gravity == "left") return -1;
                return (i < length / 2) == gravity.StartsWith("center") ? 1 : -1;
            };
            for (bool moved = true; moved;)
            {
                moved = false;
                for (int row = 0; row < height; row++)
                    for (int col = 0; col < width; col++)
                    {
                        int from = vertical ? row : col, to = from + pull(from);
                        int r = vertical ? to : row, c = vertical ? col : to;
                        if (to < 0 || to >= length || pull(to) != pull(from) || Cells[r][c] != Empty) continue;
                        if (Cells[row][col] == Empty || Cells[row][col] == Wall) continue;
                        Cells[r][c] = Cells[row][col];
                        Cells[row][col] = Empty;
                        moved = true;
                    }
            }
        }
    }
}
