// Deals each layout named, starts a game on the deal, and prints its tiles. It deals every listed seed, or with
// --pick the one that a game would take, or with --random any.
//   mcs -r:System.Runtime.Serialization -out:deal.exe Levels.cs Games.cs Dealing.cs Deal.cs
//   mono deal.exe --pick pack/levels/*.json
using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using Tileproof;

static class Deal
{
    static IEnumerable<string> Tiles(GroupLevel layout, string seed)
    {
        if (layout is LinkLevel) return new LinkGame(Dealing.Deal((LinkLevel)layout, seed)).Cells.SelectMany(row => row);
        return new StackGame(Dealing.Deal((StackLevel)layout, seed)).Level.tiles.Select(tile => tile.kind);
    }

    static void Main(string[] arguments)
    {
        var random = new Random();
        foreach (string file in arguments.Where(argument => !argument.StartsWith("--")))
        {
            var layout = (GroupLevel)Level.Load(File.ReadAllText(file));
            string[] seeds = arguments.Contains("--pick") ? new[] { Dealing.PickSeed(layout, random) }
                : arguments.Contains("--random") ? new[] { Dealing.RandomSeed(random) }
                : layout.deal_seeds ?? new string[0];
            foreach (string seed in seeds) Console.WriteLine($"{file} {seed} {string.Join(" ", Tiles(layout, seed))}");
        }
    }
}
