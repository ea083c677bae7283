;;; boggle-mode.el --- Word-grid puzzles with boggle-lsp  -*- lexical-binding: t; -*-

;; Version: 0.1.0
;; Package-Requires: ((emacs "29.1"))

;;; Commentary:

;; A major mode for .boggle files.  It starts boggle-lsp through Eglot.

;;; Code:

(require 'eglot)

(defconst boggle-mode--keywords
  '(("^\\s-*\\[\\s-*\\(?:boards?\\|dictionary\\)\\>.*\\]" . font-lock-keyword-face)
    ("^\\s-*\\([a-z-]+\\)[^=:#\n]*[=:]" 1 font-lock-variable-name-face))
  "How to colour headings and settings.")

;;;###autoload
(define-derived-mode boggle-mode prog-mode "Boggle"
  "Major mode for word-grid puzzles."
  (setq-local comment-start "# "
              font-lock-defaults '(boggle-mode--keywords nil t)
              ;; A # begins a comment only at the start of a line or after white space.
              syntax-propertize-function (syntax-propertize-rules ("\\(?:^\\|\\s-\\)\\(#\\)" (1 "<"))))
  (modify-syntax-entry ?\n ">")
  (eglot-ensure))

;;;###autoload
(add-to-list 'auto-mode-alist '("\\.boggle\\'" . boggle-mode))

(add-to-list 'eglot-server-programs '(boggle-mode "boggle-lsp"))

(provide 'boggle-mode)
;;; boggle-mode.el ends here
