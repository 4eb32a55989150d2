"""Reads the marked requests, and cuts their words into pieces as `editor/pieces.ts` does."""
import hashlib
import re
import unicodedata
from collections import Counter
from dataclasses import dataclass, replace
from pathlib import Path

GAPS = ["", "|", "~", ":", "?"]
ADDED = ["", "in", "at", "on", "for", "from", "to", "a", "the", "is", "are", "and", "we", "we are", "i", "i am"]
UNMARKED = -100
MAX_PIECES = 6


@dataclass
class Word:
    typed: str
    gap: int
    added: int
    capital: int
    dropped: int


def words_of(line, has_all_marks):
    words, gap, added, in_braces = [], "", "", False
    for token in re.findall(r"\[[^\]]*\]|[{}]|[^\s{}\[\]]+", line):
        mark = token.strip("[]").lower() if token[0] == "[" else None
        if token in "{}":
            in_braces = token == "{"
        elif token in ("|", "~") or mark in (":", "?"):
            gap = "?" if gap == "?" else mark or token
        elif mark is not None:
            added = f"{added} {mark}" if f"{added} {mark}" in ADDED else mark if mark in ADDED else ""
        else:
            typed = token.replace("^", "")
            rest = (ADDED.index(added), int(in_braces)) if has_all_marks else (UNMARKED, UNMARKED)
            capital = int("^" in token) if typed.islower() else UNMARKED
            words.append(Word(typed, GAPS.index(gap) if words else UNMARKED, rest[0], capital, rest[1]))
            gap = added = ""
    return [word for word in words if word.typed]


def read(name, held_out=False):
    lines = (Path(__file__).parent / name).read_text().splitlines()
    is_held_out = lambda line: hashlib.sha1(line.encode()).digest()[0] < 13
    return [words_of(line, name == "edits.txt") for line in lines if line and is_held_out(line) == held_out]


def mixed(words, other, random):
    """At times without its orders, which patterns often strip first, or with another request's last statements."""
    if random.random() < 0.3:
        words = [word for word in words if word.dropped != 1] or words
    ends, starts = ([at for at, word in enumerate(w) if at and word.gap == GAPS.index("|")] for w in (words, other))
    if ends and starts and random.random() < 0.2:
        words = words[: random.choice(ends)] + other[random.choice(starts) :]
    return [replace(words[0], gap=UNMARKED), *words[1:]]


def retyped(words, random):
    """The same request from a person who types some of its commas, stops, capitals or line breaks."""
    habit, share = random.choice(",,.\n\n" + " " * 15), random.choice([0.4, 1])
    out = []
    for word in words:
        word, last = replace(word), out[-1] if out else None
        if habit != " " and last and last.typed[-1].isalnum() and random.random() < share:
            if word.gap == GAPS.index("~") and habit != "\n":
                last.typed, word.gap = last.typed + ",", 0
            elif word.gap == GAPS.index("|") and habit == "\n":
                out.append(Word("\n", *[UNMARKED] * 4))
            elif word.gap == GAPS.index("|"):
                last.typed += habit
        if habit == "." and (not last or last.typed[-1] == "." or word.capital == 1) and random.random() < share:
            word.typed, word.capital = word.typed[0].upper() + word.typed[1:], UNMARKED
        out.append(word)
    return out


def parts_of(typed):
    plain = re.sub(r"[\u0300-\u036f]", "", unicodedata.normalize("NFD", typed.lower())).replace("’", "'")
    return re.findall(r"[a-z]+|[0-9]+|[^a-z0-9]", plain)


def pieces_of(typed, vocabulary):
    pieces = []
    for part in parts_of(typed[:40]):
        if part.isdigit() and len(part) > 2:
            part = "[phone]" if part[0] == "0" else "2020" if re.fullmatch("20[12].", part) else f"[{min(len(part), 6)} digits]"
        start = 0
        while start < len(part):
            prefix = "##" if start else ""
            end = next((e for e in range(len(part), start, -1) if prefix + part[start:e] in vocabulary), None)
            pieces.append(vocabulary[prefix + part[start:end] if end else "[UNK]"])
            start = end or len(part)
    pieces = pieces or [vocabulary["[UNK]"]]
    return pieces if len(pieces) <= MAX_PIECES else pieces[: MAX_PIECES - 1] + pieces[-1:]


def common_words(requests, vocabulary):
    """Words that the English vocabulary lacks: mostly Kiswahili, Sheng and shorthand."""
    counts = Counter(part for words in requests for word in words for part in parts_of(word.typed))
    return sorted(p for p, n in counts.items() if n >= 4 and p.isascii() and p.isalpha() and p not in vocabulary)
