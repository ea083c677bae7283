;;; boggle-mode.el --- Word-grid puzzles with boggle-lsp  -*- lexical-binding: t; -*-

;; Version: 0.4.0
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
  ;; Eglot's usual half second would leave each score behind the typing.
  (setq-local eglot-send-changes-idle-time 0.05)
  (eglot-ensure))

;;;###autoload
(add-to-list 'auto-mode-alist '("\\.boggle\\'" . boggle-mode))

(defclass boggle-server (eglot-lsp-server) ()
  :documentation "The boggle-lsp language server.")

(cl-defmethod eglot-handle-notification :after
  ((server boggle-server) (_method (eql textDocument/publishDiagnostics)) &key uri &allow-other-keys)
  "Fetch the hints again for the buffer of URI, which SERVER has analysed anew.
By itself Eglot does so only from an edited line down, and never when
an included list changes, yet either can change any score."
  (dolist (buffer (eglot--managed-buffers server))
    (with-current-buffer buffer
      (when (and eglot-inlay-hints-mode (equal uri (plist-get (eglot--TextDocumentIdentifier) :uri)))
        (eglot--widening (boggle-mode--update-hints))))))

(defun boggle-mode--update-hints ()
  "Fetch the hints that are in view now, and the others when they come into view."
  (let ((windows (get-buffer-window-list nil nil t)))
    (dolist (overlay (overlays-in (point-min) (point-max)))
      (when (and (overlay-get overlay 'eglot--inlay-hint)
                 (not (cl-some (lambda (window)
                                 (<= (window-start window) (overlay-end overlay) (window-end window t)))
                               windows)))
        (delete-overlay overlay)))
    (jit-lock-refontify)
    (when windows
      (eglot--update-hints-1 (apply #'min (mapcar #'window-start windows))
                             (apply #'max (mapcar (lambda (window) (window-end window t)) windows))))))

(add-to-list 'eglot-server-programs '(boggle-mode . (boggle-server "boggle-lsp")))

(provide 'boggle-mode)
;;; boggle-mode.el ends here
