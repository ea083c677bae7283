-- :checkhealth boggle

local M = {}

function M.check()
  local boggle = require("boggle")
  vim.health.start("boggle-lsp")
  if vim.fn.has("nvim-0.11") == 0 then
    return vim.health.error("Neovim 0.11 or later is needed")
  end
  local program = boggle.options.cmd[1]
  if vim.fn.executable(program) == 0 then
    return vim.health.error(program .. " was not found", boggle.install_advice)
  end
  local version = vim.system({ program, "--version" }, { text = true }):wait(5000)
  if version.code == 0 then
    vim.health.ok(vim.trim(version.stdout) .. " at " .. vim.fn.exepath(program))
  else
    vim.health.error(program .. " --version failed: " .. (version.stderr or ""), boggle.install_advice)
  end
  if vim.filetype.match({ filename = "puzzle.boggle" }) == "boggle" then
    vim.health.ok(".boggle files are recognised")
  else
    vim.health.error(".boggle files are not recognised", 'Call require("boggle").setup()')
  end
  vim.health.info("Servers running: " .. #vim.lsp.get_clients({ name = "boggle" }))
end

return M
