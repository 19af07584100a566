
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
