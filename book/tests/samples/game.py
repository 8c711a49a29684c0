# Keeps handout 1's rules, with a design of its own. When it is pasted, a
# prompt shares each line.
LINES = ["123", "456", "789", "147", "258", "369", "159", "357"]


def show(board: dict[str, int]) -> None:
    def cell(s: str) -> str:
        return "XO"[board[s]] if s in board else s

    for row in LINES[:3]:
        print(*(cell(s) for s in row))


def play(names: list[str]) -> str:
    board: dict[str, int] = {}
    show(board)
    while len(board) < 9:
        turn: int = len(board) % 2
        square: str = input(f"{names[turn]}, where? ")
        if square in list("123456789") and square not in board:
            board[square] = turn
            show(board)
            if any(all(board.get(s) == turn for s in line) for line in LINES):
                return f"{names[turn]} has a line, and wins."
    return "It is a draw."


players: list[str] = [input("Who is X? "), input("Who is O? ")]
print(play(players))
while input("More? ") == "y":
    print(play(players))
print("Bye.")
