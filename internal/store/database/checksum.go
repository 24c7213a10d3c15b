package database

import (
	"fmt"
	"strings"
)

// A copy of the file that is taken during a commit has some pages from before it and some from after, and
// may yet pass SQLite's own check. So triggers keep a sum over all the rows, which such a copy does not add up to.
// It is plain SQL, so that it stays true whatever program writes.

const checksumTriggers = `
	DROP TRIGGER IF EXISTS sum_insert_{table}; DROP TRIGGER IF EXISTS sum_update_{table};
	DROP TRIGGER IF EXISTS sum_delete_{table};
	CREATE TRIGGER sum_insert_{table} AFTER INSERT ON {table} BEGIN UPDATE checksum SET sum = sum + {new}; END;
	CREATE TRIGGER sum_update_{table} AFTER UPDATE ON {table} BEGIN UPDATE checksum SET sum = sum + {new} - {old}; END;
	CREATE TRIGGER sum_delete_{table} AFTER DELETE ON {table} BEGIN UPDATE checksum SET sum = sum - {old}; END;`

// keepChecksum starts the sum anew, over the tables as they now are.
func keepChecksum(in session) error {
	tables, err := query(in, column[string],
		"SELECT name FROM sqlite_schema WHERE type = 'table' AND name != 'checksum' AND name NOT LIKE 'sqlite%'")
	if err != nil {
		return err
	}
	script, total := "", "0"
	for _, table := range tables {
		columns, err := query(in, scanRow, "SELECT name, type FROM pragma_table_info(?)", table)
		if err != nil {
			return err
		}
		script += strings.NewReplacer("{table}", table, "{new}", weight("new", columns), "{old}", weight("old", columns)).
			Replace(checksumTriggers)
		total += fmt.Sprintf(" + (SELECT ifnull(sum(%s), 0) FROM %s)", weight(table, columns), table)
	}
	return in.exec(script + "DROP VIEW IF EXISTS true_checksum; CREATE VIEW true_checksum (sum) AS SELECT " + total +
		"; UPDATE checksum SET sum = (SELECT sum FROM true_checksum)")
}

// weight mixes a row's numbers and the lengths of its texts. It is a square, so that two rows' changes do not cancel.
func weight(of string, columns []row) string {
	const prime = 1_000_003
	var terms []string
	for i, c := range columns {
		value := fmt.Sprintf("%s.%q", of, c["name"])
		if c["type"] != "INTEGER" {
			value = "octet_length(" + value + ")"
		}
		terms = append(terms, fmt.Sprintf("ifnull(%s, 0) %% %d * %d", value, prime, 1+i*7919))
	}
	return fmt.Sprintf("(SELECT n * n %% %[1]d FROM (SELECT (%[2]s) %% %[1]d AS n))", prime, strings.Join(terms, " + "))
}

// addsUp is true of an earlier release's database, which has no sum.
func addsUp(in session) (bool, error) {
	kept, err := only(query(in, column[bool], "SELECT count(*) FROM sqlite_schema WHERE name = 'true_checksum'"))
	if !kept {
		return true, err
	}
	return only(query(in, column[bool], "SELECT (SELECT sum FROM checksum) IS sum FROM true_checksum"))
}
