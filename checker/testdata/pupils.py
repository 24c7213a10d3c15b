"""Writes the programs that pupils write for tasks 19-21, with their bugs, and runs them.

Reads a JSON list of tasks, and prints for each a list of {"bug", "style", "answers"}.
It knows nothing of how Kucha models a bug: each one is an edit to the text of a program.
"""
import json
import sys
from itertools import islice

# Counts the moves that are left.
COUNTDOWN = """
@cache
def f(a, b, m, rival):
    if {end}: return {won}
    if m == 0: return 0
    h = [f(x, y, m - 1, rival) for x, y in [{moves}]]
    return any(h) if (m - 1) % 2 == 0 else rival(h)
def t19(s): return f({a}, s, 2, {rival19})
def t20(s): return f({a}, s, 3, {rival}) {not20}
def t21(s): return f({a}, s, 4, {rival}) {not21}
""", {"not20": "and not f({a}, s, 1, {rival})", "not21": "and not f({a}, s, 2, {rival})"}

# Numbers the turns, and lists those on which the game may end.
TURNS = """
@cache
def g(a, b, turn, last, rival):
    if {end}: return turn in last
    if turn == max(last): return False
    h = [g(x, y, turn + 1, last, rival) for x, y in [{moves}]]
    return rival(h) if turn % 2 == max(last) % 2 else any(h)
def t19(s): return g({a}, s, 0, (2,), {rival19})
def t20(s): return g({a}, s, 0, (1, 3), {rival}) {not20}
def t21(s): return g({a}, s, 0, {last21}, {rival}) {not21}
""", {"not20": "and not g({a}, s, 0, (1,), {rival})", "not21": "and not g({a}, s, 0, (2,), {rival})"}

# Has a function for each layer.
LAYERS = """
def moves(a, b): return [{moves}]
def over(a, b): return {end}
@cache
def p1(p): return not over(*p) and any(over(*q) for q in moves(*p))
@cache
def v1(p): return not over(*p) and not p1(p) and {rival}(p1(q) for q in moves(*p))
@cache
def p2(p): return not over(*p) and not p1(p) and any(v1(q) for q in moves(*p))
def t19(s): return {rival19}(p1(q) for q in moves({a}, s))
def t20(s): return p2(({a}, s)) {not20}
def t21(s): return all(p1(q) or p2(q) for q in moves({a}, s)) {not21}
""", {"not20": "", "not21": "and not v1(({a}, s))"}

STYLES = {"countdown": COUNTDOWN, "turns": TURNS, "layers": LAYERS}
DIVISIONS = {"down": "{0} // {1}", "up": "ceil({0} / {1})", "plus": "{0} // {1} + 1", "round": "round({0} / {1})",
             "real": "{0} / {1}"}


def right_program(task):
    *fixed, _ = task["start"].split(", ")
    first, _, last = task["vary"]["S"].partition("..")
    subject, sign, limit = task["end"].rsplit(" ", 2)
    ask = task["ask"]
    return {
        "a": fixed[0] if fixed else "0", "subject": "a + b" if fixed else "b", "sign": sign, "limit": limit,
        "steps": [(pile, move) for move in task["moves"] for pile in ("ab" if fixed else "b")], "division": None,
        "rival": "all", "rival19": "any" if ask["19"]["where"] == "blunder" else "all",
        "won": "m % 2 == 0", "last21": "(2, 4)", "kept": (), "finds": [ask[n]["find"] for n in ("19", "20", "21")],
        "first": int(first), "last": int(last) if last else 0,
    }


def bugs(p, task):
    """Yields each bug that this task allows, as its kinds and the edits to the right program."""
    other = {"all": "any", "any": "all"}
    strict = {"sign": p["sign"][0]}
    swapped = {"rival19": other[p["rival19"]]}
    yield "threshold", strict
    yield "any-vs-every", swapped
    yield "any-left", {"rival": "any"}
    yield "too-early", {"kept": ("not20", "not21")}
    yield "too-early", {"kept": ("not21",)}
    yield "exact-move", {"won": "m == 0", "last21": "(4,)"}
    yield "missed-move", {"steps": [step for step in p["steps"] if step[1] != task["moves"][0]]}
    yield "threshold+any-left", strict | {"rival": "any"}
    yield "threshold+any-vs-every", strict | swapped
    if p["rival19"] == "all":
        yield "any-left", {"rival": "any", "rival19": "any"}
    if p["a"] != "0":
        yield "one-pile", {"steps": [step for step in p["steps"] if step[0] == "b"]}
        yield "missed-move", {"steps": p["steps"][:-2] + p["steps"][-1:]}
        yield "old-pile", {"a": "17" if int(p["a"]) < 12 else "7"}
        yield "both-piles", {"steps": [("both", move) for move in task["moves"]]}
        yield "wrong-letter", {"steps": p["steps"][:-1] + [("pasted", task["moves"][-1])]}
        yield "not-sum", {"subject": "b"}
        yield "not-sum", {"subject": "max(a, b)" if p["sign"] == ">=" else "min(a, b)"}
    if p["last"]:
        yield "short-range", {"last": 49 if p["last"] < 200 else 99}
        yield "not-extreme", {"finds": [{"min": "max", "max": "min", "min2": "max2"}.get(f, f) for f in p["finds"]]}
    else:
        up = task["moves"][-1].endswith("up")
        for division in ["down", "plus", "round", "real"] if up else ["up", "round", "real"]:
            yield "rounding", {"division": division}
        yield "rounding+too-early", {"division": "down" if up else "up", "kept": ("not20", "not21")}
        yield "finished-start", {"first": 1}


def moved(pile, move, division):
    if move[0] == "/":
        divisor, _, up = move[1:].partition(" ")
        return DIVISIONS[division or up or "down"].format(pile, divisor)
    return f"{pile} {move[0]} {move[1:]}"


def source(p, style):
    text, exclusions = STYLES[style]
    targets = {"a": "({a}, b)", "b": "(a, {b})", "both": "({a}, {b})", "pasted": "(a, {a})"}
    moves = [targets[pile].format(a=moved("a", m, p["division"]), b=moved("b", m, p["division"]))
             for pile, m in p["steps"]]
    fields = p | {name: "" if name in p["kept"] else line.format(**p) for name, line in exclusions.items()}
    body = text.format(**fields, end=f"{p['subject']} {p['sign']} {p['limit']}", moves=", ".join(moves))
    return "from functools import cache\nfrom math import ceil\n" + body


def run(p, style, key):
    names = {}
    exec(source(p, style), names)
    # With no end to the range, a pupil takes one that is long enough for the right program.
    starts = range(p["first"], (p["last"] or 2 * max(map(max, key))) + 1)
    answers = []
    for fits, find, right in zip([names["t19"], names["t20"], names["t21"]], p["finds"], key):
        def first(n, order=starts):
            return sorted(islice(filter(fits, order), n))
        answers.append({
            "min": lambda: first(1), "min2": lambda: first(2), "all": lambda: first(len(right)),
            "max": lambda: first(1, starts[::-1]), "max2": lambda: first(2, starts[::-1]),
            "minmax": lambda: sorted(set(first(1) + first(1, starts[::-1]))),
        }[find]())
    return answers


def works(number, variant):
    task, key = variant["task"], [variant["answers"][n] for n in ("19", "20", "21")]
    right = right_program(task)
    for i, (bug, edits) in enumerate([("", {})] + list(bugs(right, task))):
        style = list(STYLES)[(number + i) % len(STYLES)]
        yield {"bug": bug, "style": style, "answers": run(right | edits, style, key)}


json.dump([list(works(n, v)) for n, v in enumerate(json.load(sys.stdin)["variants"])], sys.stdout)
