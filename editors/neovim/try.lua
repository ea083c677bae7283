-- Tries the plugin on a copy of an example, with none of your own configuration:
--   nvim --clean -u editors/neovim/try.lua

local plugin = vim.fn.fnamemodify(debug.getinfo(1, "S").source:sub(2), ":p:h")
local repository = vim.fn.fnamemodify(plugin, ":h:h")

---@return string
local function find_or_build_server()
  if vim.fn.executable("boggle-lsp") == 1 then
    return "boggle-lsp"
  end
  local target = vim.fs.joinpath(repository, "target")
  io.stderr:write("Building boggle-lsp; the first time takes a few minutes.\n")
  local build = vim.system({ "cargo", "build", "--release", "--target-dir", target }, { cwd = repository }):wait()
  assert(build.code == 0, build.stderr)
  return vim.fs.joinpath(target, "release", "boggle-lsp")
end

vim.opt.runtimepath:append(plugin)
vim.diagnostic.config({ virtual_text = { severity = { min = vim.diagnostic.severity.WARN } }, signs = false })
vim.o.winborder = "rounded"
require("boggle").setup({ cmd = { find_or_build_server() } })

if vim.fn.argc() == 0 then
  local copy = vim.fs.joinpath(vim.fs.dirname(vim.fn.tempname()), "sunday.boggle")
  vim.fn.writefile(vim.fn.readfile(vim.fs.joinpath(repository, "docs", "examples", "sunday.boggle")), copy)
  vim.schedule(function()
    vim.cmd.edit(vim.fn.fnameescape(copy))
  end)
end
