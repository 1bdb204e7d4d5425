/** Runs in the page before the game. It notes each frame's script and draw calls, each long task, and the WebGL objects alive. */
export function probes() {
  const probe = { frames: [], long: [], calls: 0, alive: 0 };
  window.probe = probe;
  const wrap = (owner, name, after) => {
    const original = owner[name];
    owner[name] = function (...values) {
      after(...values);
      return original.apply(this, values);
    };
  };
  for (const { prototype } of [WebGLRenderingContext, WebGL2RenderingContext]) {
    for (const name of Object.keys(prototype).filter((key) => /^draw(Arrays|Elements)/.test(key)))
      wrap(prototype, name, () => probe.calls++);
    // WebGL 1 draws many of a thing at once through extensions.
    const { getExtension } = prototype;
    prototype.getExtension = function (name) {
      const extension = getExtension.call(this, name);
      for (const key in extension)
        if (/draw(Arrays|Elements)/i.test(key) && !Object.hasOwn(extension, key))
          wrap(extension, key, () => probe.calls++);
      return extension;
    };
    for (const kind of ['Texture', 'Buffer', 'Framebuffer', 'Renderbuffer']) {
      wrap(prototype, `create${kind}`, () => probe.alive++);
      wrap(prototype, `delete${kind}`, (object) => object && probe.alive--);
    }
  }
  probe.frame = requestAnimationFrame.bind(window);
  window.requestAnimationFrame = (draw) =>
    probe.frame((time) => {
      const [began, calls] = [performance.now(), probe.calls];
      draw(time);
      if (probe.frames.at(-1)?.at !== time) probe.frames.push({ at: time, script: 0, calls: 0 });
      probe.frames.at(-1).script += performance.now() - began;
      probe.frames.at(-1).calls += probe.calls - calls;
    });
  new PerformanceObserver((list) => probe.long.push(...list.getEntries().map(({ duration }) => duration))).observe({
    type: 'longtask',
  });
}
