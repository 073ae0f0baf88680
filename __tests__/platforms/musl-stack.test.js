'use strict';

// On Alpine, the C library says that the main thread has only the stack that it has used so far.

const { Folder, ROOT } = require('../cli/support/folder');

const AS_MUSL = `
#define _GNU_SOURCE
#include <dlfcn.h>
#include <pthread.h>
#include <unistd.h>

int pthread_getattr_np(pthread_t thread, pthread_attr_t *attributes) {
  int (*real)(pthread_t, pthread_attr_t *) = dlsym(RTLD_NEXT, "pthread_getattr_np");
  int failure = real(thread, attributes);
  if (failure || gettid() != getpid()) return failure;
  void *bottom;
  size_t size, mapped = 128 << 10;
  pthread_attr_getstack(attributes, &bottom, &size);
  return pthread_attr_setstack(attributes, (char *)bottom + size - mapped, mapped);
}`;

function errorsOfDeepTemplate(root, frames) {
  const { compile } = require(root);
  const dive = (left) => (left ? dive(left - 1) : compile('<b :a="c">'.repeat(512) + '</b>'.repeat(512)));
  return JSON.stringify(dive(frames).errors);
}

test.each([0, 5000])('512 levels compile on a stack as musl reports it, from %i frames deep', (frames) => {
  const folder = new Folder({ 'musl.c': AS_MUSL });
  folder.succeed('cc', ['-shared', '-fPIC', '-o', 'musl.so', 'musl.c', '-ldl']);
  const script = `(${errorsOfDeepTemplate})(${JSON.stringify(ROOT)}, ${frames})`;
  const env = { LD_PRELOAD: folder.path('musl.so'), VTC_NATIVE_BACKEND: 'addon' };
  expect(folder.succeed(process.execPath, ['--print', script], { env })).toBe('[]\n');
});
