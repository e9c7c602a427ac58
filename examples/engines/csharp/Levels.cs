// Exported levels as Unity's JsonUtility wants them: serializable classes whose public fields are named as the keys.
using System;
using System.Linq;
using System.Runtime.Serialization;

namespace Tileproof
{
    [Serializable]
    public class Level
    {
        public int format;
        public string game;
        public string name;
        [OptionalField] public string[] solution;     // `convert --strip` leaves these two out
        [OptionalField] public Difficulty difficulty;
        [OptionalField] public string mark;           // such as "hard"; null or empty for none

        // Returns the subclass for its game.
        public static Level Load(string json)
        {
            var head = Json.Parse<Level>(json);
            int newest = head.game == "stack" || head.game == "link" ? 2 : 1; // 2 adds blockers, dealers and clocks
            if (head.format < 1 || head.format > newest) throw new FormatException("unknown format " + head.format);
            if (head.game == "stack") return Json.Parse<StackLevel>(json);
            if (head.game == "link") return Json.Parse<LinkLevel>(json);
            if (head.game == "match3") return Json.Parse<Match3Level>(json);
            if (head.game == "edge") return Json.Parse<EdgeLevel>(json);
            throw new FormatException("unknown game " + head.game);
        }
    }

    [Serializable] public class Difficulty { public float score; public string grade; }

    // A stack or link level. One with blank tiles is a layout, which Dealing.Deal makes playable.
    [Serializable]
    public abstract class GroupLevel : Level
    {
        public const string Blank = "?";
        [OptionalField] public KindCount[] deck;
        [OptionalField] public Dealer dealer;
        [OptionalField] public string[] deal_seeds;

        public abstract bool IsLayout { get; }

        // 0 for the uniform shuffle. A missing dealer is null to .NET, and one with no window to JsonUtility.
        public int Window => dealer == null ? 0 : dealer.window;

        internal void RequireDealt()
        {
            if (IsLayout) throw new ArgumentException(name + " is a layout: deal it first, with Dealing.Deal");
        }

        internal GroupLevel CopyWithoutDeck()
        {
            var copy = (GroupLevel)MemberwiseClone();
            copy.deck = null;
            copy.dealer = null;
            copy.deal_seeds = null;
            return copy;
        }
    }
    [Serializable] public class Dealer { public int window; }

    [Serializable]
    public class StackLevel : GroupLevel
    {
        public StackRules rules;
        public Size tile;
        public Tile[] tiles;
        [OptionalField] public Tie[] ties;

        public override bool IsLayout => tiles.Any(one => one.kind == Blank);
    }
    [Serializable] public class StackRules { public int tray, match; [OptionalField] public bool sides; }
    [Serializable] public class Tie { public int first, second; }
    [Serializable] public class TileLock { public int hits; public string by; } // pick, match, neighbour or side
    [Serializable] public class Size { public float width, height; }
    [Serializable]
    public class Tile
    {
        public float x, y;
        public int layer;
        public string kind;
        public bool hidden;
        public int[] covered_by;
        [OptionalField] public TileLock @lock; // a missing one is null to .NET, and has no hits to JsonUtility
        [OptionalField] public int fuse;

        internal Tile Copy() => (Tile)MemberwiseClone();
    }

    [Serializable]
    public class LinkLevel : GroupLevel
    {
        public LinkRules rules;
        public string[] grid;
        [OptionalField] public string[] frozen, stones; // cells, as "row,column"
        [OptionalField] public Zone[] zones;

        public override bool IsLayout => Cells().Any(row => row.Contains(Blank));
        public string[][] Cells() =>
            grid.Select(row => row.Split(new[] { ' ' }, StringSplitOptions.RemoveEmptyEntries)).ToArray();
    }
    [Serializable] public class Zone { public int top, left, bottom, right; public string gravity; }
    [Serializable]
    public class LinkRules
    {
        public const int Unlimited = -1;
        public int turns;
        public bool outside;
        public string gravity;
        [OptionalField] public int reshuffles; // at dead-locks, or Unlimited
        [OptionalField] public int time_limit; // in seconds, or 0 for none
    }

    [Serializable]
    public class Match3Level : Level
    {
        public Match3Rules rules;
        public Match3Goal goal;
        public string[] grid, drops;
        [OptionalField] public string[] deck; // for random tiles
        [OptionalField] public string seed;   // for those, and for reshuffles
    }
    [Serializable] public class Match3Rules { public int moves; public string refill; public bool specials, reshuffle; }
    [Serializable] public class Match3Goal { public int score, jelly, locks, blockers; public KindCount[] collect; }
    [Serializable] public class KindCount { public string kind; public int count; }

    [Serializable]
    public class EdgeLevel : Level
    {
        public EdgeRules rules;
        public EdgeGoal goal;
        public EdgeTile[] tiles; // those that are not in the base set
        public string[] grid, deck;
    }
    [Serializable] public class EdgeRules { public int players, followers; public bool fields, unfinished, discard; }
    [Serializable] public class EdgeGoal { public int score; public bool closed; }
    [Serializable]
    public class EdgeTile
    {
        public string id, edges;
        public string[] cities, roads, fields;
        public bool pennant, cloister;
    }

    public static class Json
    {
        public static T Parse<T>(string json)
        {
#if UNITY_5_3_OR_NEWER
            return UnityEngine.JsonUtility.FromJson<T>(json);
#else
            using (var bytes = new System.IO.MemoryStream(System.Text.Encoding.UTF8.GetBytes(json)))
                return (T)new System.Runtime.Serialization.Json.DataContractJsonSerializer(typeof(T)).ReadObject(bytes);
#endif
        }
    }
}
