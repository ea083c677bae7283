if vim.b.current_syntax then
  return
end

vim.cmd([=[
  syntax case ignore
  syntax match boggleNumber /\<\d\+\>/
  syntax match boggleSetting /^\s*\zs\a[-a-z]*\ze\%(\s[^=:#]*\)\=[=:]/
  syntax match boggleHeading /^\s*\[\s*\%(boards\=\|dictionary\)\>\%(\%(\s#\)\@!.\)*\]/
  syntax match boggleString /\%([=:]\s*\)\@8<="[^"]*"/
  syntax match boggleComment /\%(^\|\s\)\@3<=#.*/ contains=@Spell

  highlight default link boggleNumber Number
  highlight default link boggleSetting Identifier
  highlight default link boggleHeading Keyword
  highlight default link boggleString String
  highlight default link boggleComment Comment
]=])

vim.b.current_syntax = "boggle"
