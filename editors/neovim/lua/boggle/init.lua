-- Sets the file type, starts boggle-lsp, and turns on what Neovim leaves off by default.

---@class boggle.Options
---@field cmd? string[] The server's command line.
---@field word_hints? boolean Show points and boards after dictionary words.
---@field highlight? boolean Light the tiles of the word under the cursor.
---@field code_lens? boolean Show the link to each board's report.
---@field allow_network_paths? boolean Let documents include lists from other computers.

local M = {}

---@type boggle.Options
M.options = {
  cmd = { "boggle-lsp" },
  word_hints = true,
  highlight = true,
  code_lens = true,
  allow_network_paths = false,
}

M.install_advice = "Install it with `cargo install --locked --path .` in its repository, "
  .. 'or give its path: require("boggle").setup({ cmd = { PATH } })'

---@param buffer integer
local function attach(buffer)
  local group = vim.api.nvim_create_augroup("boggle.buffer." .. buffer, {})
  ---@param events string[]
  ---@param callback fun()
  local function on(events, callback)
    vim.api.nvim_create_autocmd(events, { group = group, buffer = buffer, callback = callback })
  end

  vim.lsp.inlay_hint.enable(true, { bufnr = buffer })
  if M.options.highlight then
    on({ "CursorMoved", "TextChanged", "InsertLeave" }, function()
      vim.lsp.buf.clear_references()
      if vim.lsp.get_clients({ bufnr = buffer, name = "boggle" })[1] then
        vim.lsp.buf.document_highlight()
      end
    end)
    on({ "InsertEnter" }, function()
      vim.lsp.buf.clear_references()
    end)
  end
  if M.options.code_lens and vim.lsp.codelens.enable then
    vim.lsp.codelens.enable(true, { bufnr = buffer })
  elseif M.options.code_lens then
    -- Neovim 0.11 does not keep lenses up to date by itself.
    local function refresh()
      vim.lsp.codelens.refresh({ bufnr = buffer })
    end
    on({ "TextChanged", "InsertLeave" }, refresh)
    refresh()
  end
end

---Refuses an edit made for an older text, so that the server makes it again for this one.
---Neovim's own handler would apply it, or drop it and say that it had been applied.
---@param err? lsp.ResponseError
---@param params lsp.ApplyWorkspaceEditParams
---@param context lsp.HandlerContext
---@return lsp.ApplyWorkspaceEditResult
local function apply_edit(err, params, context)
  for _, change in ipairs(params.edit.documentChanges or {}) do
    local document = change.textDocument
    if vim.lsp.util.buf_versions[vim.uri_to_bufnr(document.uri)] ~= document.version then
      return { applied = false, failureReason = "the text has changed" }
    end
  end
  return vim.lsp.handlers["workspace/applyEdit"](err, params, context)
end

---Fetches hints afresh. After Neovim's own handler, a redraw that comes before the reply would leave
---the old hints on screen, since the text's version is the same.
---@param context lsp.HandlerContext
---@return vim.NIL
local function refresh_hints(_, _, context)
  local client = vim.lsp.get_client_by_id(context.client_id)
  for buffer in pairs(client and client.attached_buffers or {}) do
    if vim.lsp.inlay_hint.is_enabled({ bufnr = buffer }) then
      vim.lsp.inlay_hint.enable(false, { bufnr = buffer })
      vim.lsp.inlay_hint.enable(true, { bufnr = buffer })
    end
  end
  return vim.NIL
end

local function cancel_search()
  for _, client in ipairs(vim.lsp.get_clients({ name = "boggle" })) do
    client:exec_cmd({ title = "Cancel", command = "boggle.cancel" })
  end
end

---Can be called again; options that are left out keep their values.
---@param options? boggle.Options
function M.setup(options)
  if vim.fn.has("nvim-0.11") == 0 then
    return vim.notify_once("The boggle plugin needs Neovim 0.11 or later", vim.log.levels.ERROR)
  end
  M.options = vim.tbl_extend("force", M.options, options or {})
  vim.filetype.add({ extension = { boggle = "boggle" } })
  vim.api.nvim_create_user_command("BoggleCancel", cancel_search, { desc = "Cancel the search for a board" })
  vim.lsp.config("boggle", {
    cmd = M.options.cmd,
    filetypes = { "boggle" },
    -- One server for all files, so that they share their word lists.
    root_dir = vim.fn.getcwd(),
    init_options = {
      wordHints = M.options.word_hints,
      allowNetworkPaths = M.options.allow_network_paths,
    },
    capabilities = { workspace = { workspaceEdit = { documentChanges = true } } },
    handlers = { ["workspace/applyEdit"] = apply_edit, ["workspace/inlayHint/refresh"] = refresh_hints },
    -- While a change is held back, every edit that the server offers is out of date.
    flags = { debounce_text_changes = 0 },
    settings = { boggle = { wordHints = M.options.word_hints } },
    on_attach = function(_, buffer)
      attach(buffer)
    end,
  })
  vim.lsp.enable("boggle")
end

return M
