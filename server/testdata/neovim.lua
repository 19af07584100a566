
local function eventually(what, check)
  assert(vim.wait(60000, check, 20), 'timed out waiting for ' .. what)
end

vim.cmd.edit(arg[1])
eventually('three diagnostics', function() return #vim.diagnostic.get(0) == 3 end)

vim.fn.search([[%first = load float, ptr \zs%taps]])
local client = vim.lsp.get_clients({ name = 'llegal' })[1]
local hover = client:request_sync('textDocument/hover', vim.lsp.util.make_position_params(0, client.offset_encoding), 60000)
assert(hover.result.contents.value:find('**Points to** `[4 x float]`', 1, true), vim.inspect(hover))

vim.lsp.buf.code_action({ apply = true, filter = function(action) return action.title == 'Insert GEP' end })
eventually('the fix', function() return #vim.diagnostic.get(0) == 2 end)
vim.cmd.write()

local refuses = arg[2]
vim.cmd.edit(arg[3])
eventually('the second buffer', function() return vim.lsp.buf_is_attached(0, client.id) end)
client:notify('workspace/didChangeConfiguration', { settings = { llegal = { tools = { llc = refuses, ['spirv-val'] = refuses } } } })
vim.api.nvim_feedkeys('\\lc', 'x', false)
eventually('the refusal', function() return (vim.diagnostic.get(0)[1] or {}).code == 'toolchain/failure' end)
vim.api.nvim_win_set_cursor(0, { vim.diagnostic.get(0)[1].lnum + 1, 0 })
vim.lsp.buf.code_action({ apply = true, filter = function(action) return action.title == 'Show the reduced module' end })
eventually('the reduced module', function() return vim.api.nvim_buf_get_name(0):find('reduced-', 1, true) ~= nil end)
assert(vim.fn.search('424242') > 0, 'the reduced module lacks the cause')
