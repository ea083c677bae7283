-- Installs the plugin from a Git URL with Neovim's own plugin manager, and uses it.
--   nvim --clean --headless -l tests/editors/neovim.lua URL

vim.opt.packpath:append(vim.fs.joinpath(vim.fn.stdpath("data"), "site"))
vim.pack.add({ { src = arg[1], name = "boggle-lsp" } }, { confirm = false })
vim.opt.runtimepath:append(vim.pack.get({ "boggle-lsp" })[1].path .. "/editors/neovim")
require("boggle").setup()

local passed = 0

local function expect(what, is_so)
  local function after_redraw()
    vim.cmd.redraw()
    return is_so()
  end
  assert(vim.wait(60000, after_redraw, 20), "never saw " .. what)
  passed = passed + 1
end

local function marks(namespace)
  local id = vim.api.nvim_get_namespaces()[namespace]
  return id and vim.api.nvim_buf_get_extmarks(0, id, 0, -1, { details = true }) or {}
end

local function expect_hint(label)
  expect(label, function()
    return vim.iter(marks("nvim.lsp.inlayhint")):any(function(mark)
      return vim.inspect(mark[4].virt_text):find(label, 1, true)
    end)
  end)
end

local function expect_window_with(text)
  expect(text, function()
    return vim.iter(vim.api.nvim_list_wins()):any(function(window)
      local lines = vim.api.nvim_buf_get_lines(vim.api.nvim_win_get_buf(window), 0, -1, false)
      return table.concat(lines, "\n"):find(text, 1, true)
    end)
  end)
end

local function open(lines)
  local path = vim.fn.tempname() .. ".boggle"
  vim.fn.writefile(lines, path)
  vim.cmd("silent! fclose | edit! " .. path)
end

local function apply_action(title)
  local is_taken = false
  vim.lsp.buf.code_action({
    apply = true,
    filter = function(action)
      local is_first = not is_taken and action.title:find(title, 1, true) ~= nil
      is_taken = is_taken or is_first
      return is_first
    end,
  })
end

open({ "pers", "latg", "sine", "ters" })
expect_hint("4073 pts · replastering · 1233 words")
apply_action("Insert a rolled board")
expect("a rolled board", function()
  return vim.api.nvim_buf_line_count(0) == 9
end)

open({ "[dictionary]", "cat", "[board]", "C A", "T S" })
expect_hint("1 pt · cat · 1 word")
assert(vim.fn.synIDattr(vim.fn.synID(1, 2, 1), "name") == "boggleHeading" and vim.bo.commentstring == "# %s")
vim.cmd("normal! 2GA cot")
expect("the underline", function()
  local found = vim.diagnostic.get(0, { severity = vim.diagnostic.severity.WARN })[1]
  return found and found.code == "unformable-word" and found.col == 4 and found.end_col == 7
end)
apply_action("loses nothing")
expect_hint("2 pts · cat · 2 words")
vim.api.nvim_exec_autocmds("CursorMoved", { buffer = 0 })
expect("the path lit", function()
  return #marks("nvim.lsp.references") == 3
end)
vim.lsp.buf.definition()
expect("the first tile", function()
  return vim.deep_equal(vim.api.nvim_win_get_cursor(0), { 4, 0 })
end)
vim.lsp.buf.references()
expect("the words that use a tile", function()
  return #vim.fn.getqflist() == 2
end)
vim.cmd("cclose")
vim.lsp.buf.document_symbol()
expect_window_with("Board 1")
vim.cmd("lclose")
vim.api.nvim_buf_set_lines(0, 2, 3, false, { "[BOARD]" })
vim.lsp.buf.format({ timeout_ms = 60000 })
expect_window_with("[board]")
vim.cmd("normal! 2G$")
vim.lsp.buf.hover()
expect_window_with("T3  O2")
vim.cmd("fclose | write | normal! 4G")
apply_action("Show all the words")
expect_window_with("Words per length")

local sample = (vim.env.BOGGLE_TEST_DATA or "") .. "/contest/sample.in"
local skipped = 1 - vim.fn.filereadable(sample)
if skipped == 0 then
  open(vim.fn.readfile(sample))
  vim.tbl_map(expect_hint, { "8 pts · CONTEST · 4 words", "14 pts · PROGRAMM · 4 words", "2 pts · GCPC · 2 words" })
end

local limit = { "299999", "WINTER" }
for index = 1, 299998 do
  limit[index + 2] = ("%05x"):format(index):upper():gsub("%d", function(digit)
    return ("GHJKMPQUVZ"):sub(digit + 1, digit + 1)
  end)
end
open(vim.list_extend(limit, { "", "1", "SNTP", "OWIR", "PLEX", "XXXX" }))
vim.api.nvim_buf_set_lines(0, -5, -1, false, { "WINX", "RETX", "XXXX", "XXXX" })
vim.cmd("normal! G")
expect_hint("3 pts · WINTER · 1 word")

vim.cmd("checkhealth boggle")
expect_window_with("OK boggle-lsp 0.")
io.stdout:write(("\n%d passed, 0 failed, %d skipped\n"):format(passed, skipped))
