// Plays the solution of each level named, and exits with 1 unless all of them win. For match3 and edge it needs
// libtileproof.so.
//   mcs -r:System.Runtime.Serialization -out:play.exe Levels.cs Games.cs Native.cs Play.cs
//   mono play.exe pack/levels/*.json
using System;
using System.IO;
using System.Linq;
using Tileproof;

static class Play
{
    static string Outcome(string json)
    {
        Level level = Level.Load(json);
        string[] moves = level.solution ?? new string[0];
        if (level is StackLevel) return Outcome(new StackGame((StackLevel)level), moves);
        if (level is LinkLevel) return Outcome(new LinkGame((LinkLevel)level), moves);
        using (var game = new NativeGame(json))
            return !moves.All(move => game.Play(move) == Result.Ok) ? "illegal"
                : game.State == State.Won ? "won" : "not won";
    }

    static string Outcome(IGame game, string[] moves) =>
        !moves.All(game.Play) ? "illegal" : game.Won ? "won" : "not won";

    // What a link level allows a player who takes a second a move, and meets two dead-locks.
    static string Allowance(Level level)
    {
        LinkRules rules = (level as LinkLevel)?.rules;
        if (rules == null || (rules.reshuffles == 0 && rules.time_limit == 0)) return "";
        var game = new LinkGame((LinkLevel)level);
        return (game.IsInTime(level.solution?.Length ?? 0) ? ", in time" : ", too late") +
            (game.MayReshuffle(1) ? ", a second reshuffle" : ", no second reshuffle");
    }

    static int Main(string[] files)
    {
        int status = 0;
        foreach (string file in files)
        {
            string json = File.ReadAllText(file), outcome = Outcome(json);
            Console.WriteLine(file + ": " + outcome + Allowance(Level.Load(json)));
            if (outcome != "won") status = 1;
        }
        return status;
    }
}
