# fish completion for ludo. The program itself says what may come next.

function __ludo_offers
    set -l words (commandline --current-process --tokenize --cut-at-cursor)
    set -l typed (commandline --current-token --tokenize)
    set -l program (string replace --regex '^~/' "$HOME/" -- $words[1])
    command --query $program
    and $program __complete $words[2..] "$typed" 2>/dev/null
end

complete --command ludo --no-files --arguments '(__ludo_offers | string match --invert :files)'
complete --command ludo --condition 'contains :files (__ludo_offers)' --force-files
