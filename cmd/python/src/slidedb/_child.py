"""One slidedb process, and the messages that cross its pipes.

The Go package cmd/slidedb/internal/pipe describes the messages.
"""

from __future__ import annotations

import enum
import itertools
import logging
import os
import struct
import subprocess
import sys
import threading
import weakref

BINARY = os.path.join(
    os.path.dirname(os.path.abspath(__file__)), "bin", "slidedb.exe" if sys.platform == "win32" else "slidedb"
)

HEADER = struct.Struct("<4Q")  # the number of the call, and the lengths of the name, the JSON and the data
HEADER_SIZE = HEADER.size
NO_CALL = 0  # the number of a notice or a heartbeat
FIRST_READ = 448  # bytes, which Python allocates quickest
PIPE_CAPACITY = 1 << 16
SECONDS_TO_EXIT = 2  # in which a child removes a table that it has half written

Reply = tuple[bytes, bytes, bytes]  # the name, the JSON and the data


class Ending(enum.Enum):
    """Why a child is of no more use."""

    DIED = enum.auto()
    INTERRUPTED = enum.auto()
    PYTHON_EXITS = enum.auto()


class Lost(Exception):
    """The process ended before it replied."""


class Child:
    """A running slidedb, which any number of threads may ask at once.

    There is no thread for reading, which would slow every call and make forking unsafe. One of the
    waiting callers reads, and sets aside the replies to the others.
    """

    def __init__(self) -> None:
        self.parent = os.getpid()
        self.ending: Ending | None = None

        stdin, self._requests = os.pipe()
        self._replies, stdout = os.pipe()
        # A pipe must not be closed while a thread may still use it, or its number could come to mean another file.
        self._close_pipes = weakref.finalize(self, _close, self._requests, self._replies)
        self._close_pipes.atexit = False
        try:
            self._process = subprocess.Popen([BINARY, "pipe"], stdin=stdin, stdout=stdout)
        finally:
            _close(stdin, stdout)

        self._numbers = itertools.count(NO_CALL + 1)
        self._writing = threading.Lock()
        self._unread = b""
        self._lock = threading.Lock()  # guards the fields below
        self._changed = threading.Condition(self._lock)
        self._is_reading = False
        self._has_waiters = False
        self._set_aside: dict[int, Reply] = {}

    def ask(self, name: bytes, text: bytes, data: bytes) -> Reply:
        """Sends a request and waits for its reply. After any exception the child must be stopped."""
        number = next(self._numbers)
        request = b"".join((HEADER.pack(number, len(name), len(text), len(data)), name, text, data))
        try:
            with self._writing:
                written = os.write(self._requests, request)
                while written < len(request):
                    written += os.write(self._requests, memoryview(request)[written:])
        except OSError as error:
            if error.errno is None:  # a signal's handler raised it, as a TimeoutError
                raise
            raise Lost from error
        return self._wait_for(number)

    def stop(self, why: Ending) -> int:
        """Ends the process, and returns its exit status. Every caller that still waits gets Lost."""
        self.ending = self.ending or why
        self._process.terminate()
        with self._lock:
            self._changed.notify_all()
        try:
            return self._process.wait(SECONDS_TO_EXIT)
        except subprocess.TimeoutExpired:
            self._process.kill()
            return self._process.wait()

    def disown(self) -> None:
        """Lets go of the process in a fork, so that it still ends when its own parent does."""
        self._close_pipes()
        self._process.returncode = 0  # or Popen would warn that nobody waited for it

    def _wait_for(self, number: int) -> Reply:
        while True:
            with self._lock:
                while self._is_reading and number not in self._set_aside and not self.ending:
                    self._has_waiters = True
                    self._changed.wait()
                if number in self._set_aside:
                    return self._set_aside.pop(number)
                if self.ending:
                    raise Lost
                self._is_reading = True

            answered, reply = self._read_message()
            with self._lock:
                self._is_reading = False
                if self._has_waiters:
                    self._has_waiters = False
                    self._changed.notify_all()
                if answered == number:
                    return reply
                if answered != NO_CALL:
                    self._set_aside[answered] = reply
            name, _, sentence = reply
            if name == b"notice":
                logging.getLogger("slidedb").warning("%s", sentence.decode(errors="replace"))

    def _read_message(self) -> tuple[int, Reply]:
        # Nearly always, the first read brings just one whole message.
        unread = self._unread or os.read(self._replies, FIRST_READ)
        if len(unread) < HEADER_SIZE:
            unread = self._read_on(unread, HEADER_SIZE)
        number, name_length, text_length, data_length = HEADER.unpack_from(unread)
        text_start = HEADER_SIZE + name_length
        data_start = text_start + text_length
        end = data_start + data_length
        if len(unread) < end:
            unread = self._read_on(unread, end)
        self._unread = unread[end:]
        return number, (unread[HEADER_SIZE:text_start], unread[text_start:data_start], unread[data_start:end])

    def _read_on(self, start: bytes, length: int) -> bytes:
        """Returns what has been read, with enough more to make it so long."""
        chunks, missing = [start], length - len(start)
        while missing:
            chunk = os.read(self._replies, min(missing, PIPE_CAPACITY))
            if not chunk:
                raise Lost
            chunks.append(chunk)
            missing -= len(chunk)
        return b"".join(chunks)


def _close(*pipes: int) -> None:
    for pipe in pipes:
        os.close(pipe)
