// RUN: not py-opt %s --load-pass-plugin=%t.absent.py 2>&1 | FileCheck %s --check-prefix=ABSENT
// ABSENT: py-opt: cannot load plugin '{{.*}}.absent.py': No such file

// RUN: not py-opt %s --load-dialect-plugin=libMine.so 2>&1 | FileCheck %s --check-prefix=LIBRARY
// LIBRARY: py-opt's plugins are Python files

// RUN: echo 'undefined_name' > %t.py
// RUN: not py-opt %s --load-pass-plugin=%t.py 2>&1 | FileCheck %s --check-prefix=BROKEN
// BROKEN:     cannot load plugin '{{.*}}': NameError: name 'undefined_name' is not defined (at {{.*}}.py:1)
// BROKEN-NOT: Traceback
