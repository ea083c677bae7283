;;; emacs-test.el --- boggle-mode with a real Eglot  -*- lexical-binding: t; -*-

;;; Commentary:

;; Needs boggle-lsp on PATH.

;;; Code:

(require 'ert)
(require 'boggle-mode)

(defun boggle-test--sees-hint (label)
  "Wait until some inlay hint has LABEL."
  (cl-loop repeat 300
           do (eglot--update-hints-1 (point-min) (point-max))
           do (accept-process-output nil 0.1)
           thereis (cl-loop for overlay in (overlays-in (point-min) (point-max))
                            for text = (concat (overlay-get overlay 'before-string) (overlay-get overlay 'after-string))
                            thereis (string-search label text))))

(ert-deftest boggle-hints-follow-an-edit ()
  (find-file (make-temp-file "puzzle" nil ".boggle" "[dictionary]\ncat\n[board]\nC A\nT S\n"))
  (run-hooks 'post-command-hook)
  (should (boggle-test--sees-hint "1 pt · cat · 1 word"))
  (search-forward "cat")
  (insert " cats")
  (eglot--signal-textDocument/didChange)
  (should (boggle-test--sees-hint "2 pts · cats · 2 words"))
  (set-buffer-modified-p nil)
  (delete-file buffer-file-name)
  (eglot-shutdown (eglot-current-server)))

;;; emacs-test.el ends here
