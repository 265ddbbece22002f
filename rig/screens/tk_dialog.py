"""Shows Tk's own dialog: `light|dark TEXT BUTTON...`. It runs under the system's Python."""

import sys
import tkinter

if __name__ == "__main__":
    shade, text, *buttons = sys.argv[1:]
    root = tkinter.Tk(className="Notebook")
    root.withdraw()
    if shade == "dark":
        root.tk_setPalette("#383838")
    root.tk.call("tk_dialog", ".ask", "Notebook", text, "warning", 0, *buttons)
