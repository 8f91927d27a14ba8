import assert from 'node:assert/strict'
import { test } from 'node:test'
import { printedFiles, printedKinds, searchPatterns, splitClosingLines } from '../../../src/engine/results/shell.ts'

test('a command line is judged by what each of its parts prints', () => {
  const cases: [command: string, kinds: string][] = [
    ['cd web && CI=1 timeout 60 npm test 2>&1 | tail -50', 'run'],
    ['./scripts/test', 'run'],
    ['/usr/bin/find .', 'paths'],
    ['npm test | grep -v PASS', 'run'],
    ['npm test | grep FAIL', 'report'],
    ['npm test > /tmp/t.txt 2>&1; tail -300 /tmp/t.txt', 'log file'],
    ['cat build.log', 'log file'],
    ['sed -n 100,200p build.log', 'source'],
    ['cat a.ts; go test ./...', 'source,run'],
    ['nl -ba a.go | sed -n 1,80p', 'source'],
    ['git -C repo show HEAD~1:src/a.ts', 'source'],
    ['git --no-pager show HEAD', 'diff'],
    ['grep -rn -A3 handle src', 'source'],
    ['rg -n "a|b; cat c" src | head', 'search'],
    ['rg -l needle', 'paths'],
    ['find . -name "*.ts" | xargs grep -n x', 'search'],
    ['find . -name "*.ts" -exec cat {} \\;', 'source'],
    ['for f in a b; do echo "== $f"; cat $f; done', 'source'],
    ['env; pytest', 'report,run'],
    ['ls -la; git status', 'report'],
    ["cat > a.py <<'EOF'\ncat b.py\nEOF\npython a.py", 'run'],
    ['git commit -m "$(cat <<\'EOF\'\nFix it\nEOF\n)"', 'run'],
    ['# cat a.ts\nmake \\\n  all', 'run'],
    ['sed -i s/a/b/ a.ts && make', 'run'],
    ['Get-Content C:\\src\\a.cs | Select-Object -First 80', 'source'],
  ]
  for (const [command, kinds] of cases) assert.equal([...printedKinds(command)].join(), kinds, command)
})

test('printed files are found without their options and scripts, and follow a cd', () => {
  const cases: [command: string, files: string[]][] = [
    ['cat a.ts "b c.ts" a.ts', ['a.ts', 'b c.ts']],
    ["cd /repo && sed -n '1,20p' ./src/a.ts; head -n 5 /etc/b", ['/repo/src/a.ts', '/etc/b']],
    ['cd web; cd src && nl -ba a.go | sed -n 1,9p', ['web/src/a.go']],
    ['sed -n -e 1p a.ts 2>/dev/null', ['a.ts']],
    ['type C:\\src\\a.cs', ['C:\\src\\a.cs']],
    ['cat a.ts > b.ts; cat a.ts | wc -l; sed -i s/a/b/ a.ts; cat *.ts $F; npm test | tail -n 5', []],
  ]
  for (const [command, files] of cases) assert.deepEqual(printedFiles(command), files, command)
})

test('a command line that is cut short or unbalanced is still read', () => {
  for (const rest of ['"b', '$(c (', '<<EOF\nx', '| |', '\\', ') &']) assert.ok(printedFiles(`cat a.ts ${rest}`).includes('a.ts'), rest)
})

test('search patterns are the first operands', () => {
  assert.equal(searchPatterns('grep -rn -m 5 "retry(" src; git grep -n backoff'), 'retry( backoff')
})

test('closing lines are split from the body', () => {
  assert.deepEqual(splitClosingLines('out\n[timed out after 300ms]\n[exit code: 2]'), {
    body: 'out', closing: ['[timed out after 300ms]', '[exit code: 2]'], exitCode: 2,
  })
  assert.equal(splitClosingLines('out\n[status: completed, exit code: 3]').exitCode, 3)
  assert.deepEqual(splitClosingLines('[killed by signal: SIGTERM]'), { body: '', closing: ['[killed by signal: SIGTERM]'], exitCode: undefined })
  assert.deepEqual(splitClosingLines('[exit code: 1]\n[1, 2]'), { body: '[exit code: 1]\n[1, 2]', closing: [], exitCode: undefined })
})
