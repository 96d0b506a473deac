/* Makes pygame and the way to the page built-in modules. The game needs no more of JavaScript than
 * this one function, so Pyodide's own bridge, which is slow to start, is never loaded. */
#include <Python.h>
#include <emscripten.h>

PyMODINIT_FUNC PyInit_base(void);

static PyObject *hanoi(PyObject *module, PyObject *argument)
{
    const char *request = PyUnicode_AsUTF8(argument);
    if (!request) return NULL;
    char *text = EM_ASM_PTR({ return stringToNewUTF8(globalThis.hanoi(UTF8ToString($0))); }, request);
    PyObject *answer = PyUnicode_FromString(text);
    free(text);
    return answer;
}

static PyObject *make_window(void)
{
    static PyMethodDef functions[] = { { "hanoi", hanoi, METH_O }, { NULL } };
    static PyModuleDef window = { PyModuleDef_HEAD_INIT, "window", NULL, -1, functions };
    return PyModule_Create(&window);
}

__attribute__((constructor)) static void add_modules(void)
{
    PyImport_AppendInittab("pygame.base", PyInit_base);
    PyImport_AppendInittab("window", make_window);
}
