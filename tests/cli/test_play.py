import os
import pty
import select
import signal
import subprocess
import termios

from support import TOOL, ToolTest, needs_unix, pile


class Play(ToolTest):
    def test_moves_come_from_a_pipe(self):
        level = self.write("a.json", pile("AAA"))
        done = self.run_tool("play", level, input="0\r\noops\n\n1\n2")
        self.assertIn("Cannot play 'oops'", done.stdout)
        self.assertTrue(done.stdout.endswith("You have won.\n"))
        self.assertNotIn("\x1b", done.stdout)
        self.assertIn("A win is still possible.", self.run_tool("play", level, input="0\n").stdout)
        self.assertIn(
            "No win is possible",
            self.run_tool("play", self.write("b.json", pile("ABCDABCDABCD")), input="", code=1).stdout,
        )

    def on_terminal(self, **environment):
        ours, theirs = pty.openpty()
        self.addCleanup(os.close, ours)
        self.addCleanup(os.close, theirs)
        modes, screen = termios.tcgetattr(theirs), b""

        def read_until(text):
            nonlocal screen
            while text not in screen:
                self.assertTrue(select.select([ours], [], [], 60)[0], screen)
                screen += os.read(ours, 4096)

        with subprocess.Popen(
            [TOOL, "play", self.write("a.json", pile("AAA"))],
            cwd=self.dir,
            stdin=theirs,
            stdout=theirs,
            env=os.environ | {"TERM": "xterm", "NO_COLOR": ""} | environment,
        ) as game:
            try:
                read_until(b"A win is still possible.")
                os.write(ours, b"0\n")
                read_until(b"Played 0.")
            finally:
                game.send_signal(signal.SIGINT)
        read_until(b"\x1b[0m\r\n")
        self.assertEqual((game.returncode, termios.tcgetattr(theirs)), (-signal.SIGINT, modes))
        return screen

    @needs_unix("terminals")
    def test_a_terminal_gets_colour_unless_it_is_unwanted_and_is_left_clean(self):
        self.assertIn(b"48;5;", self.on_terminal())
        self.assertNotIn(b"48;5;", self.on_terminal(NO_COLOR="1"))
