// Steps through the frames of a game. The address keeps the place, as in #12.
for (const stepper of document.querySelectorAll(".stepper")) {
  const { lines, frames } = JSON.parse(stepper.querySelector("script").textContent);
  const slider = stepper.querySelector("input");
  const picture = stepper.querySelector("img");
  let step = 1;

  const target = (button) =>
    ({ first: 1, back: step - 1, next: step + 1, last: frames.length })[button.dataset.go];
  const clamped = (number) => Math.min(Math.max(number || 1, 1), frames.length);

  const show = (wanted) => {
    step = clamped(wanted);
    const frame = frames[step - 1];
    const svg = frame.picture
      .flatMap((run) => (Array.isArray(run) ? lines.slice(run[0], run[1] + 1) : lines[run]))
      .join("\n");
    picture.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
    picture.alt = frame.title;
    stepper.querySelector(".stepper-text").innerHTML = frame.text;
    stepper.querySelector(".stepper-text").scrollTop = 0;
    stepper.querySelector("output").value = `${step} / ${frames.length}`;
    slider.value = step;
    for (const button of stepper.querySelectorAll("button")) {
      button.setAttribute("aria-disabled", clamped(target(button)) === step);
    }
  };
  const go = (wanted) => {
    show(wanted);
    history.replaceState(null, "", `#${step}`);
  };
  const follow = () => show(parseInt(location.hash.slice(1), 10));

  for (const button of stepper.querySelectorAll("button")) {
    button.addEventListener("click", () => go(target(button)));
  }
  slider.addEventListener("input", () => show(slider.valueAsNumber));
  slider.addEventListener("change", () => go(slider.valueAsNumber));
  addEventListener("hashchange", follow);
  addEventListener("keydown", (event) => {
    const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (!by || event.altKey || event.metaKey || event.target.matches("input:not([type=radio])")) return;
    event.preventDefault(); // or the theme's radio buttons would take the key too
    go(step + by);
  });
  follow();
}
