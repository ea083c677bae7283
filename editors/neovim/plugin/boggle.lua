require("boggle").setup()
