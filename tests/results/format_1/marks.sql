BEGIN TRANSACTION;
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
INSERT INTO "adjustments" VALUES('quillmara_4821','astar.order','mark','Read it','astar.order',4.0,NULL,'5926b0d723217936');
INSERT INTO "adjustments" VALUES('quillmara_4821','dijkstra','mark','Read it','dijkstra',3.0,NULL,'5926b0d723217936');
INSERT INTO "adjustments" VALUES('osktobin_4822','extension','extension','Ill','',1.0,NULL,'');
INSERT INTO "adjustments" VALUES('osktobin_4822','submitted','submitted','Ill','',NULL,'2027-02-07T09:00:00-05:00','f51ad273485e7d30');
INSERT INTO "adjustments" VALUES('osktobin_4822','astar','mark','Ill','astar',8.0,NULL,'f51ad273485e7d30');
INSERT INTO "adjustments" VALUES('ivale','excusal','excusal','Away','',NULL,NULL,'');
CREATE TABLE settings (
    name TEXT PRIMARY KEY,
    value BLOB NOT NULL
);
INSERT INTO "settings" VALUES('term',CAST('{"name":"Stored","seed":7,"parts":["path_planning"],"tiles":{"🌿":1,"🌉":1,"🌲":1,"🌼":2,"🔥":1000},"map":["🌿🌿🌿🌼🌼🌼🌼🌼🌿🌿🌿🌲","🌿🌲🌿🌿🌿🌼🌿🌿🌿🌲🌿🌿","🌿🌿🌼🌿🌲🌿🌿🌼🌿🌿🌼🌿","🌲🌿🌿🌼🔥🔥🔥🔥🌉🔥🔥🔥","🔥🔥🔥🔥🔥🔥🔥🔥🌉🔥🔥🔥","🔥🔥🔥🔥🌿🌿🌿🌿🌿🌼🌿🌲","🌿🌿🌲🌿🌿🌲🌿🌿🌿🌼🌼🌿","🌿🌼🌼🌿🌿🌿🌿🌼🌲🌿🌼🌿","🌲🌿🌼🌿🌲🌲🌿🌿🌼🌿🌿🌿","🌲🌲🌿🌿🌿🌿🌼🌿🌿🌼🌿🌲"],"examples":[[["🌿🌿🌿🌼🌼🌼🌼🌼🌿🌿🌿🌲","🌿🌲🌿🌿🌿🌼🌿🌿🌿🌲🌿🌿","🌿🌿🌼🌿🌲🌿🌿🌼🌿🌿🌼🌿","🌲🌿🌿🌼🔥🔥🔥🔥🌉🔥🔥🔥","🔥🔥🔥🔥🔥🔥🔥🔥🌉🔥🔥🔥","🔥🔥🔥🔥🌿🌿🌿🌿🌿🌼🌿🌲","🌿🌿🌲🌿🌿🌲🌿🌿🌿🌼🌼🌿","🌿🌼🌼🌿🌿🌿🌿🌼🌲🌿🌼🌿","🌲🌿🌼🌿🌲🌲🌿🌿🌼🌿🌿🌿","🌲🌲🌿🌿🌿🌿🌼🌿🌿🌼🌿🌲"],[0,0],[10,0],4,null],[["🌿🌿🌿🌼🌼🌼🌼🌼🌿🌿🌿🌲","🌿🌲🌿🌿🌿🌼🌿🌿🌿🌲🌿🌿","🌿🌿🌼🌿🌲🌿🌿🌼🌿🌿🌼🌿","🌲🌿🌿🌼🔥🔥🔥🔥🌉🔥🔥🔥","🔥🔥🔥🔥🔥🔥🔥🔥🌉🔥🔥🔥","🔥🔥🔥🔥🌿🌿🌿🌿🌿🌼🌿🌲","🌿🌿🌲🌿🌿🌲🌿🌿🌿🌼🌼🌿","🌿🌼🌼🌿🌿🌿🌿🌼🌲🌿🌼🌿","🌲🌿🌼🌿🌲🌲🌿🌿🌼🌿🌿🌿","🌲🌲🌿🌿🌿🌿🌼🌿🌿🌼🌿🌲"],[2,3],[7,0],4,null],[["🌿🌿🌿🌼🌼🌼🌼🌼🌿🌿🌿🌲","🌿🌲🌿🌿🌿🌼🌿🌿🌿🌲🌿🌿","🌿🌿🌼🌿🌲🌿🌿🌼🌿🌿🌼🌿","🌲🌿🌿🌼🔥🔥🔥🔥🌉🔥🔥🔥","🔥🔥🔥🔥🔥🔥🔥🔥🌉🔥🔥🔥","🔥🔥🔥🔥🌿🌿🌿🌿🌿🌼🌿🌲","🌿🌿🌲🌿🌿🌲🌿🌿🌿🌼🌼🌿","🌿🌼🌼🌿🌿🌿🌿🌼🌲🌿🌼🌿","🌲🌿🌼🌿🌲🌲🌿🌿🌼🌿🌿🌿","🌲🌲🌿🌿🌿🌿🌼🌿🌿🌼🌿🌲"],[5,5],[0,1],4,null],[["🌿🌿🌿🌼🌼🌼🌼🌼🌿🌿🌿🌲","🌿🌲🌿🌿🌿🌼🌿🌿🌿🌲🌿🌿","🌿🌿🌼🌿🌲🌿🌿🌼🌿🌿🌼🌿","🌲🌿🌿🌼🔥🔥🔥🔥🌉🔥🔥🔥","🔥🔥🔥🔥🔥🔥🔥🔥🌉🔥🔥🔥","🔥🔥🔥🔥🌿🌿🌿🌿🌿🌼🌿🌲","🌿🌿🌲🌿🌿🌲🌿🌿🌿🌼🌼🌿","🌿🌼🌼🌿🌿🌿🌿🌼🌲🌿🌼🌿","🌲🌿🌼🌿🌲🌲🌿🌿🌼🌿🌿🌿","🌲🌲🌿🌿🌿🌿🌼🌿🌿🌼🌿🌲"],[0,0],[10,9],4,null],[["🌿🌿🌿🌼🌼🌼🌼🌼🌿🌿🌿🌲","🌿🌲🌿🌿🌿🌼🌿🌿🌿🌲🌿🌿","🌿🌿🌼🌿🌲🌿🌿🌼🌿🌿🌼🌿","🌲🌿🌿🌼🔥🔥🔥🔥🌉🔥🔥🔥","🔥🔥🔥🔥🔥🔥🔥🔥🌉🔥🔥🔥","🔥🔥🔥🔥🌿🌿🌿🌿🌿🌼🌿🌲","🌿🌿🌲🌿🌿🌲🌿🌿🌿🌼🌼🌿","🌿🌼🌼🌿🌿🌿🌿🌼🌲🌿🌼🌿","🌲🌿🌼🌿🌲🌲🌿🌿🌼🌿🌿🌿","🌲🌲🌿🌿🌿🌿🌼🌿🌿🌼🌿🌲"],[0,0],[11,10],4,null]],"points":{"find_neighbors":10.0,"breadth_first":15.0,"dijkstra":15.0,"manhattan_distance":2.0,"best_first":15.0,"astar":15.0},"questions":[{"number":1,"section":"graphs","prompt":"What is a graph? Describe one way to hold a graph in a program.","points":1.0,"extra_credit":false,"model_answer":"A set of nodes, and a set of edges that each join two nodes. Edges may have a direction and a cost. A program can hold one as an adjacency list (a dict from each node to its neighbours), an adjacency matrix, a list of edges, or node objects that refer to each other.","look_for":"Nodes and edges, and any one workable representation. A chart or plot is not it."},{"number":2,"section":"graphs","prompt":"Which of these searches have you met before, and where: breadth-first, Dijkstra''s algorithm, best-first, A*? It is fine to say none.","points":1.0,"extra_credit":false,"model_answer":"Any honest account, including none.","look_for":"That they answered. There is no wrong answer."},{"number":29,"section":"extra_credit","prompt":"For extra credit, make maps of your own and hand them in as text files. For each one, give its file name, a start and a goal, and say why it is interesting: what does it show about the four searches?","points":10.0,"extra_credit":true,"model_answer":"A valid map of their own, with a start and a goal, built to show something: a detour that pays, a trap for best-first, a field of ties, a map where A* saves nothing.","look_for":"That the map is their own, and that what they claim agrees with the searches shown beside it. As a guide: half the credit for one such map well explained, and all of it for two or more that show different things."}],"late":{"due":"2027-02-04T23:59:00-05:00","zone":"America/Toronto","grace_minutes":0.0,"percent_per_day":10.0,"max_percent":100.0},"handout":null}' AS BLOB));
INSERT INTO "settings" VALUES('unassigned',CAST('{"d.zip":[["stray.txt","its name does not say whose it is"]]}' AS BLOB));
CREATE TABLE written_comments (
    id TEXT PRIMARY KEY,
    question INTEGER NOT NULL,
    text TEXT NOT NULL,
    history TEXT NOT NULL
);
INSERT INTO "written_comments" VALUES('c1',1,'Say what an edge is.','v1');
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
INSERT INTO "written_marks" VALUES('quillmara_4821',1,'5db8d81f23b48d1a',0.5,1.0,'c1','v2 v1');
INSERT INTO "written_marks" VALUES('quillmara_4821',2,'7f67e7d46d386ebb',1.0,1.0,'','v2 v1');
INSERT INTO "written_marks" VALUES('quillmara_4821',29,'e9d2063f1cf0bb4d',2.0,10.0,'','v2 v1');
COMMIT;
PRAGMA user_version = 1;
