"""The yardstick for start-up: a minimal click + SQLite FTS5 search."""

import sqlite3

import click


@click.command()
@click.argument("database")
@click.argument("words", nargs=-1)
def search(database: str, words: tuple[str, ...]) -> None:
    rows = sqlite3.connect(database).execute(
        "SELECT title, snippet(entries, 2, '', '', '…', 30) FROM entries WHERE entries MATCH ? ORDER BY rank LIMIT 10",
        [" OR ".join(f'"{word}"' for word in words)],
    )
    for title, snippet in rows:
        click.echo(f"{title}\n   {snippet}")


if __name__ == "__main__":
    search()
