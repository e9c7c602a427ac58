// The two dealers of stack and link layouts, as docs/dealing.md gives them.
//   var game = new StackGame(Dealing.Deal(layout, Dealing.PickSeed(layout, random)));
using System;
using System.Collections.Generic;
using System.Globalization;
using System.Linq;

namespace Tileproof
{
    public static class Dealing
    {
        // One of the layout's listed seeds, which are proved solvable, or a random one if it lists none.
        public static string PickSeed(GroupLevel layout, Random random)
        {
            string[] listed = layout.deal_seeds ?? new string[0];
            return listed.Length > 0 ? listed[random.Next(listed.Length)] : RandomSeed(random);
        }

        // Its deal may be dead.
        public static string RandomSeed(Random random)
        {
            var bytes = new byte[16];
            random.NextBytes(bytes);
            return string.Join(",", Enumerable.Range(0, 4).Select(word => BitConverter.ToUInt32(bytes, 4 * word)));
        }

        // Each returns a new level, and leaves the layout as it is for the next attempt.
        public static StackLevel Deal(StackLevel layout, string seed)
        {
            Tile[] tiles = layout.tiles.Select(tile => tile.Copy()).ToArray();
            IEnumerable<Tile> inOrder = tiles.Where(tile => tile.kind == GroupLevel.Blank);
            if (layout.Window > 0) inOrder = inOrder.OrderByDescending(tile => tile.layer); // which is stable
            Tile[] blanks = inOrder.ToArray();
            Queue<string> kinds = Kinds(layout, layout.rules.match, blanks.Length, seed);
            foreach (Tile tile in blanks) tile.kind = kinds.Dequeue();
            var level = (StackLevel)layout.CopyWithoutDeck();
            level.tiles = tiles;
            return level;
        }

        public static LinkLevel Deal(LinkLevel layout, string seed)
        {
            string[][] rows = layout.Cells();
            int blanks = rows.Sum(row => row.Count(cell => cell == GroupLevel.Blank));
            Queue<string> kinds = Kinds(layout, 2, blanks, seed);
            foreach (string[] row in rows)
                for (int col = 0; col < row.Length; col++)
                    if (row[col] == GroupLevel.Blank) row[col] = kinds.Dequeue();
            var level = (LinkLevel)layout.CopyWithoutDeck();
            level.grid = rows.Select(row => string.Join(" ", row)).ToArray();
            return level;
        }

        static Queue<string> Kinds(GroupLevel layout, int group, int blanks, string seed)
        {
            KindCount[] deck = layout.deck ?? new KindCount[0];
            int held = deck.Sum(entry => entry.count);
            if (held != blanks)
                throw new ArgumentException($"the deck holds {held} tiles, but the layout has {blanks} to deal");
            var draws = new Draws(seed);
            return new Queue<string>(
                layout.Window > 0 ? Windowed(deck, group, layout.Window, draws) : Shuffled(deck, draws));
        }

        static List<string> Shuffled(KindCount[] deck, Draws draws)
        {
            List<string> kinds = deck.SelectMany(entry => Enumerable.Repeat(entry.kind, entry.count)).ToList();
            draws.Shuffle(kinds);
            kinds.Reverse();
            return kinds;
        }

        static List<string> Windowed(KindCount[] deck, int group, int window, Draws draws)
        {
            var groups = new List<IEnumerable<string>>();
            foreach (KindCount entry in deck)
                for (int left = entry.count; left > 0; left -= group)
                    groups.Add(Enumerable.Repeat(entry.kind, Math.Min(left, group)));
            draws.Shuffle(groups);
            List<string> kinds = groups.SelectMany(tiles => tiles).ToList();
            for (int place = 0; place < kinds.Count; place++)
                Swap(kinds, place, place + draws.Below(Math.Min(window, kinds.Count - place)));
            return kinds;
        }

        static void Swap<T>(List<T> items, int i, int j)
        {
            T item = items[i];
            items[i] = items[j];
            items[j] = item;
        }

        class Draws
        {
            ulong a, b;

            public Draws(string seed)
            {
                string[] parts = seed.Split(',');
                var words = new uint[4];
                bool isSeed = parts.Length == 4;
                for (int i = 0; isSeed && i < 4; i++)
                    isSeed = uint.TryParse(parts[i].Trim(), NumberStyles.None, CultureInfo.InvariantCulture, out words[i]);
                if (!isSeed) throw new FormatException($"a deal seed is four numbers from 0 to 4294967295, not '{seed}'");
                a = (ulong)words[0] << 32 | words[1];
                b = (ulong)words[2] << 32 | words[3];
                Next();
            }

            public int Below(int count) => (int)(Next() * count);

            public void Shuffle<T>(List<T> items)
            {
                for (int i = items.Count - 1; i >= 0; i--) Swap(items, i, Below(i + 1));
            }

            double Next()
            {
                double draw = (unchecked(a + b) >> 12) / (double)(1UL << 52);
                ulong x = a ^ (a << 23);
                a = b;
                b = x ^ b ^ (x >> 18) ^ (b >> 5);
                return draw;
            }
        }
    }
}
