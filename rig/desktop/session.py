"""A private Linux desktop: X server, window manager, D-Bus, accessibility bus and sound server."""

import os
import shutil
import signal
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path

from rig import PYTHONPATH
from seesay_app.linux.bus import ask_bus, connect
from seesay_engine.telling.speech.clip import RATE

SCREEN = (1280, 800)
PROGRAMS = (
    *("Xvfb", "xrandr", "openbox", "xdotool", "xclip", "pulseaudio", "parec"),
    *("dbus-daemon", "at-spi-bus-launcher", "orca", "xdg-desktop-portal"),
)

# No service folders, so that nothing of the real desktop is started on demand.
_BUS = """<busconfig><type>session</type><listen>unix:path={path}</listen>
<policy context="default"><allow send_destination="*"/><allow receive_sender="*"/><allow own="*"/>
</policy></busconfig>"""
_INHERITED = (
    "PATH",
    "SEESAY_THREADS",
    "OMP_NUM_THREADS",
    "OPENBLAS_NUM_THREADS",
    "LD_LIBRARY_PATH",
)


def wait_for(condition, seconds=90, explain=lambda: ""):
    """Give the first true value of `condition`."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, f"waited in vain: {explain()}"
        time.sleep(0.15)
    return value


def system_program(name):
    return shutil.which(name, path=f"{os.environ['PATH']}:/usr/libexec:/usr/lib")


class Session:
    """Use it in a `with`. Programs that it starts end with it, and see nothing outside it."""

    def __init__(self, screen=SCREEN):
        self._screen = screen
        self._processes = []

    def __enter__(self):
        self.folder = Path(tempfile.mkdtemp(prefix="rig"))  # short, as sockets' paths must be
        self.env = {name: os.environ[name] for name in _INHERITED if name in os.environ} | {
            "HOME": str(self.folder),
            "XDG_RUNTIME_DIR": str(self.folder),
            "DBUS_SESSION_BUS_ADDRESS": f"unix:path={self.folder}/bus",
            "PULSE_SERVER": f"unix:{self.folder}/sound",
            "LANG": "C.UTF-8",
            "GSETTINGS_BACKEND": "memory",
            "QT_LINUX_ACCESSIBILITY_ALWAYS_ON": "1",
            "PYTHONPATH": PYTHONPATH,
        }
        try:
            self._start_display()
            self._start_buses()
            self.start_sound()
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_failure):
        for process in reversed(self._processes.copy()):
            self.end(process)
        shutil.rmtree(self.folder, ignore_errors=True)

    def start(self, *command, env=None, **options):
        with (self.folder / "output.log").open("ab") as log:
            process = subprocess.Popen(
                list(map(str, command)),
                env=self.env | (env or {}),
                start_new_session=True,
                **{"stdin": subprocess.DEVNULL, "stdout": log, "stderr": log} | options,
            )
        self._processes.append(process)
        return process

    def python(self, module, *arguments, **options):
        return self.start(sys.executable, "-m", module, *arguments, **options)

    def end(self, process):
        """End a process and its children."""
        if process in self._processes:
            self._processes.remove(process)
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGTERM)
                with suppress(subprocess.TimeoutExpired):
                    process.wait(1)
                os.killpg(process.pid, signal.SIGKILL)
            process.wait()

    def run(self, *command, **options):
        done = subprocess.run(
            list(map(str, command)),
            env=self.env,
            capture_output=True,
            timeout=90,
            **{"text": True} | options,
        )
        return done.stdout.strip()

    def press(self, *keys):
        self.run("xdotool", "key", *keys)

    def type(self, text):
        for number, line in enumerate(text.split("\n")):
            if number:
                self.press("Return")
            self.run("xdotool", "type", "--delay", "4", "--", line)

    def copy(self, content, kind="UTF8_STRING"):
        """Until xclip has taken over, the clipboard holds an earlier test's bytes of any kind."""
        data = content.encode() if isinstance(content, str) else content
        (self.folder / "copied").write_bytes(data)
        xclip = ("xclip", "-selection", "clipboard", "-t", kind)
        self.start(*xclip, self.folder / "copied")
        wait_for(lambda: self.run(*xclip, "-out", text=False) == data.strip())

    def active_title(self):
        return self.run("xdotool", "getactivewindow", "getwindowname")

    def await_window(self, title):
        wait_for(lambda: self.active_title() == title, explain=self.active_title)

    def start_sound(self):
        """What plays goes to the sink `speakers`; what is played to `microphone` is heard."""
        self.sound = self.start(
            *("pulseaudio", "-n", "--daemonize=no", "--exit-idle-time=-1", "--use-pid-file=no"),
            *("--realtime=no", "--high-priority=no", "--disable-shm=yes"),
            f"--load=module-native-protocol-unix auth-anonymous=1 socket={self.folder}/sound",
            *(
                f"--load=module-null-sink sink_name={name} rate={RATE} channels=1 norewinds=1"
                for name in ("speakers", "microphone")
            ),
        )
        wait_for(lambda: "microphone" in self.run("pactl", "list", "short", "sinks"))
        self.run("pactl", "set-default-sink", "speakers")
        self.run("pactl", "set-default-source", "microphone.monitor")

    def bus(self):
        return connect(self.env["DBUS_SESSION_BUS_ADDRESS"])

    def await_service(self, name):
        with self.bus() as bus:
            wait_for(lambda: ask_bus(bus, "NameHasOwner", name))

    def _start_display(self):
        size = "{}x{}x24".format(*self._screen)
        server = self.start(
            *("Xvfb", "-displayfd", "1", "-noreset", "-nolisten", "tcp", "-screen", "0", size),
            stdout=subprocess.PIPE,
        )
        with server.stdout as numbers:
            self.env["DISPLAY"] = f":{int(numbers.readline())}"
        self.start("openbox", "--sm-disable", "--startup", f"touch {self.folder}/managed")
        wait_for((self.folder / "managed").exists)

    def _start_bus(self, name):
        (self.folder / "bus.conf").write_text(_BUS.format(path=self.folder / name))
        options = ("--nofork", "--print-address", f"--config-file={self.folder}/bus.conf")
        with self.start("dbus-daemon", *options, stdout=subprocess.PIPE).stdout as address:
            address.readline()

    def _start_buses(self):
        self._start_bus("bus")
        self.start(system_program("at-spi-bus-launcher"), "--launch-immediately", "--a11y=1")
        self.await_service("org.a11y.Bus")
