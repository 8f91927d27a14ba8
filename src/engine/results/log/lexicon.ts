// Words that make a line worth a closer look. They count as whole words in any letter case, never inside a path or a name.

export const ALARM = 1
export const WARNING = 2
export const RESULT = 4
export const MEASURE = 8
/** Not words but forms: a line number as in `a.c:12` or `a.ts(12,3)`, and three or more columns of numbers. */
export const PLACE = 16
export const COLUMNS = 32

export const CUE_WORDS: readonly (readonly [cue: number, words: string])[] = [
  [ALARM, `error errors errored err fail fails failed failing failure failures fatal panic panicked exception exceptions traceback
    abort aborted aborting crash crashed killed segfault segmentation denied refused timeout timed deadlock uncaught unhandled
    cannot can't couldn't unable undefined unresolved unexpected invalid mismatch conflict unmet assertion exceeded violation violations
    critical severe
    fehler fehlgeschlagen ausnahme erreur erreurs échec échoué fallo falló fallido fallida excepción erro erros
    falha falhou exceção errore errori fallito fout mislukt
    błąd chyba hata lỗi gagal ошибка ошибки сбой исключение провален помилка`],
  [WARNING, 'warning warnings warn deprecated warnung avertissement attention aviso advertencia avviso предупреждение'],
  [RESULT, `ok pass passed passing skipped tests examples specs assertions problems issues offenses packages vulnerabilities
    success successful successfully succeeded built finished installed done exit exited result job standard_out standard_error`],
  [MEASURE, 'ns/op ns/iter ops/s ops/sec coverage debug dbg time'],
]

/** Last parts of a camel-case name that count by themselves, as in `TypeError`. */
export const CUE_SUFFIXES: readonly (readonly [cue: number, words: string])[] = [[ALARM, 'error exception'], [WARNING, 'warning']]

/** Scripts that put no spaces between words are searched as text. */
export const UNSPACED_ALARM = /错误|錯誤|失败|失敗|异常|異常|崩溃|致命|超时|无法|未通过|エラー|例外|오류|실패|예외/
export const UNSPACED_WARNING = /警告|경고/

/** The surest alarm words, to search a stretch of text that is about to be hidden. */
export const ERROR_WORD = /\b(?:error|fail(?:ed|ure)|fatal|panic|exception)\b/i
