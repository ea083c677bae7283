vim.bo.commentstring = "# %s"
vim.bo.comments = ":#"
vim.b.undo_ftplugin = "setlocal commentstring< comments<"

local boggle = require("boggle")
if vim.fn.executable(boggle.options.cmd[1]) == 0 then
  vim.notify_once(boggle.options.cmd[1] .. " was not found. " .. boggle.install_advice, vim.log.levels.WARN)
end
