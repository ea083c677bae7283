"""A solution for both judges, with one mistake of your choice: solution.py JUDGE [MISTAKE]."""

import json
import sys

JUDGE, MISTAKE = [*sys.argv[1:], ""][:2]
POINTS = [0, 0, 0, 1, 1, 2, 3, 5, 11]
END = "."


def steps() -> list[tuple[int, int]]:
    has_diagonals = (JUDGE == "contest") != (MISTAKE == "diagonals")
    offsets = [(down, right) for down in (-1, 0, 1) for right in (-1, 0, 1) if down or right]
    return [step for step in offsets if has_diagonals or 0 in step]


def trie_of(words: list[str]) -> dict:
    root: dict = {}
    for word in words:
        node = root
        for letter in word:
            node = node.setdefault(letter, {})
        node[END] = word
    return root


def search(board: list, root: dict) -> list[str]:
    found, used, moves = [], set(), steps()
    height, width = len(board), len(board[0])

    def visit(row: int, column: int, parent: dict, depth: int) -> None:
        if MISTAKE == "wrap":
            row, column = row % height, column % width
        if not (0 <= row < height and 0 <= column < width) or (row, column) in used:
            return
        node = parent.get(board[row][column])
        if node is None or (MISTAKE == "longest" and depth == (8 if JUDGE == "contest" else 10)):
            return
        if END in node and not (MISTAKE == "one-letter" and depth == 1):
            found.append(node[END])
            if MISTAKE == "prefix":
                return
        if MISTAKE != "reuse":
            used.add((row, column))
        for down, right in moves:
            visit(row + down, column + right, node, depth + 1)
        used.discard((row, column))

    for row in range(height):
        for column in range(width):
            visit(row, column, root, 1)
    return found if MISTAKE == "two-paths" else list(dict.fromkeys(found))


def solve(boards: list, words: list[str]) -> list[list[str]]:
    tries = [trie_of([word]) for word in words] if MISTAKE == "slow" else [trie_of(words)]
    return [[word for trie in tries for word in search(board, trie)] for board in boards]


def contest() -> None:
    count, *rest = sys.stdin.read().split()
    words, rows = rest[: int(count)], rest[int(count) + 1 :]
    marked: set[str] = set()
    for found in solve([rows[at : at + 4] for at in range(0, len(rows), 4)], words):
        if MISTAKE == "marks":
            found = [word for word in found if word not in marked]
            marked.update(found)
        longest = max(found if MISTAKE == "tie" else sorted(found), key=len, default="")
        print(sum(POINTS[len(word)] for word in found), longest, len(found), "")


if JUDGE == "contest":
    contest()
else:
    print(json.dumps(solve([json.loads(input())], json.loads(input()))[0]))
