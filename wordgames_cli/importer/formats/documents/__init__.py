"""Quizzes as people type them, in plain text, Markdown or Word.

Each step works on the same lines. `outline` runs them in turn: `key_lines`, `choices`, `labels`,
`numbers`, `answer_lines` and `stems` say what a line is, and `questions` gathers the lines of each
question. `keys` and `answers` find what answers it by the file's habits, and `odd_ones` where it
breaks them. `pairs` reads lines that hold both sides, `layouts` chooses between the readings, and
`parts` shows the file as a table when the user must be asked.
"""
