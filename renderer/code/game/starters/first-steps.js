const me = { x: 160, y: 90 };
function update() {
  me.x += stick().x * 2;
  me.y += stick().y * 2;
}
function draw() {
  clear('navy', 'violet');
  circle(me.x, me.y, 12, 'yellow');
}
