-- marks.sqlite: all that staff decide. Its `user_version` is the format of the whole folder.

-- JSON by name:
--   term        the term as last graded, seed included
--   unassigned  the entries of each download that belong to no student
--   unfinished  everyone's earlier mark; it exists only from the start of a grading to its end
CREATE TABLE settings (
    name TEXT PRIMARY KEY,
    value BLOB NOT NULL
);

CREATE TABLE adjustments (
    student TEXT NOT NULL,
    name TEXT NOT NULL,
    kind TEXT NOT NULL,
    reason TEXT NOT NULL,
    target TEXT NOT NULL,
    amount REAL,
    time TEXT,
    work TEXT NOT NULL,
    PRIMARY KEY (student, name)
);

CREATE TABLE written_marks (
    student TEXT NOT NULL,
    question INTEGER NOT NULL,
    answer TEXT NOT NULL,   -- the fingerprint of what was marked
    points REAL,            -- NULL: not marked
    out_of REAL NOT NULL,
    comments TEXT NOT NULL, -- ids, separated by spaces
    history TEXT NOT NULL,  -- version ids, newest first
    PRIMARY KEY (student, question)
);

CREATE TABLE written_comments (
    id TEXT PRIMARY KEY,
    question INTEGER NOT NULL,
    text TEXT NOT NULL,
    history TEXT NOT NULL
);
