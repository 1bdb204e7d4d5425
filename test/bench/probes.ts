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
      probe.frames.push({ at: began, script: performance.now() - began, calls: probe.calls - calls });
    });
  new PerformanceObserver((list) => probe.long.push(...list.getEntries().map(({ duration }) => duration))).observe({
    type: 'longtask',
  });
}
