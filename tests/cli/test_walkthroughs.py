"""The manual's walk-throughs do what they show, and its links lead somewhere.

In a walk-through, a `console` block holds commands after `$ `, each with the lines that it prints, in order. A line
`...` stands for any lines, and ` ...` at the end of one for the rest of it. The commands of a block must exit with 0,
unless its fence says `console exit=N`. Any other block is a file, named last in the paragraph before it.
"""
import re
import subprocess
import unittest

from support import ROOT, TOOL, ToolTest

DOCS = ROOT / "docs"
FENCED = re.compile(r"^```([^\n]*)\n(.*?)^```$", re.MULTILINE | re.DOTALL)
PROGRESS = re.compile(r"^[^:\n]*: \d+ of \d+, \d+ s.*\n", re.MULTILINE)  # on a slow machine


def pattern_of(shown):
    """A regular expression for all the output that these lines stand for."""
    def one(line):
        if line == "...":
            return r"(?:.*\n)*"
        return re.escape(line[:-3]) + r".*\n" if line.endswith(" ...") else re.escape(line) + r"\n"

    return "".join(map(one, shown))


def anchors_of(page):
    """The anchors that GitHub gives the page's headings."""
    headings = re.findall(r"^#+ (.*)", FENCED.sub("", page.read_text(encoding="utf-8")), re.MULTILINE)
    return {re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-") for heading in headings}


class WalkThroughs(ToolTest):
    def follow(self, page):
        text = (DOCS / page).read_text(encoding="utf-8")
        commands = 0
        for block in FENCED.finditer(text):
            fence, body = block.groups()
            console = re.fullmatch(r"console(?: exit=(\d))?", fence)
            if not console:
                name = re.search(r"`([\w/.-]+)`:\s*\Z", text[:block.start()])
                self.assertTrue(name, f"{page} does not name the file that holds:\n{body}")
                self.write(name[1], body)
                continue
            self.assertTrue(body.startswith("$ "), body)
            for step in re.split(r"^\$ ", body, flags=re.MULTILINE)[1:]:
                command, *shown = step.splitlines()
                self.type_in(command, shown, int(console[1] or 0))
                commands += 1
        self.assertGreater(commands, 0)

    def type_in(self, command, shown, code):
        # With no quotes, pipes or wildcards, it means the same in every shell.
        self.assertRegex(command, r"^tileproof( [\w./,=%-]+)+$")
        done = subprocess.run(
            [TOOL, *command.split()[1:]], cwd=self.dir, stdout=subprocess.PIPE, stderr=subprocess.STDOUT,
            encoding="utf-8"
        )
        self.assertEqual(done.returncode, code, f"{command}\n{done.stdout}")
        printed = PROGRESS.sub("", done.stdout)
        self.assertTrue(
            re.fullmatch(pattern_of(shown), printed),
            "\n".join([command, "The page shows:", *shown, "The tool prints:", printed]),
        )

    def test_a_first_campaign(self):
        self.follow("first-campaign.md")
        self.assertEqual(self.read("game/levels/garden-0005.json")["mark"], "hard")

    def test_your_own_levels(self):
        self.follow("your-own-levels.md")

    def test_run_time_dealing(self):
        self.follow("run-time-dealing.md")
        seed = self.read("layouts/levels/farm-0001.json")["deal_seeds"][0]
        self.assertIn(f"--deal-seed {seed} ", (DOCS / "run-time-dealing.md").read_text(encoding="utf-8"))


class Links(unittest.TestCase):
    def test_relative_links_and_their_anchors_exist(self):
        broken = []
        for page in [ROOT / "README.md", *sorted(DOCS.glob("*.md"))]:
            prose = re.sub(r"`[^`\n]*`", "", FENCED.sub("", page.read_text(encoding="utf-8")))
            for link in re.findall(r"\]\((?!\w+:)([^)\s]+)\)", prose):
                path, _, anchor = link.partition("#")
                target = page.parent / path if path else page
                if not target.exists() or (anchor and anchor not in anchors_of(target)):
                    broken.append(f"{page.name}: {link}")
        self.assertEqual(broken, [])
