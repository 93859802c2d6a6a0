# Turns lines of column, part, call and nanoseconds into a Markdown table.

function duration(ns) {
  if (ns == "") return ""
  if (ns < 999.5) return sprintf("%.0f ns", ns)
  if (ns < 999500) return sprintf("%.3g µs", ns / 1e3)
  return ns < 999500000 ? sprintf("%.3g ms", ns / 1e6) : sprintf("%.3g s", ns / 1e9)
}

BEGIN { FS = "\t" }
!($1 in is_column) { is_column[$1]; columns[++column_count] = $1 }
!(($2, $3) in is_row) { is_row[$2, $3]; parts[++row_count] = $2; calls[row_count] = $3 }
{ times[$1, $2, $3] = $4 }

END {
  head = "| Data | Call |"
  rule = "| --- | --- |"
  for (column = 1; column <= column_count; column++) {
    head = head " " columns[column] " |"
    rule = rule " --: |"
  }
  print head "\n" rule
  for (row = 1; row <= row_count; row++) {
    line = "| " (parts[row] == parts[row - 1] ? "" : parts[row]) " | " calls[row] " |"
    for (column = 1; column <= column_count; column++)
      line = line " " duration(times[columns[column], parts[row], calls[row]]) " |"
    print line
  }
}
