"""Runs one scene in pymunk for pymunk.rs. Each line of input is a command and its numbers."""

import math
import sys
import time

import pymunk


def add_shape(space: pymunk.Space, shape: pymunk.Shape, restitution: float, friction: float) -> None:
    # pymunk multiplies those of the two shapes.
    shape.friction = math.sqrt(friction)
    shape.elasticity = math.sqrt(restitution)
    space.add(shape)


def time_steps(space: pymunk.Space, steps: int, dt: float) -> float:
    start = time.perf_counter()
    for _ in range(steps):
        space.step(dt)
    return time.perf_counter() - start


def main() -> None:
    space = pymunk.Space()  # nothing sleeps unless it is asked to
    discs: list[pymunk.Body] = []
    restitution = friction = 0.0
    for line in sys.stdin:
        command, *words = line.split()
        match command, [float(word) for word in words]:
            case "space", [gravity_x, gravity_y, iterations]:
                space.gravity = (gravity_x, gravity_y)
                space.iterations = int(iterations)
            case "surface", [restitution, friction]:
                pass  # they hold for the shapes that follow
            case "hash", [cell, slots]:
                space.use_spatial_hash(cell, int(slots))
            case "block", [left, bottom, right, top]:
                corners = [(left, bottom), (right, bottom), (right, top), (left, top)]
                add_shape(space, pymunk.Poly(space.static_body, corners), restitution, friction)
            case "peg", [x, y, radius]:
                add_shape(space, pymunk.Circle(space.static_body, radius, (x, y)), restitution, friction)
            case "disc", [x, y, vx, vy, radius]:
                disc = pymunk.Body(mass=1.0, moment=radius * radius / 2 if friction else math.inf)
                disc.position = (x, y)
                disc.velocity = (vx, vy)
                space.add(disc)
                add_shape(space, pymunk.Circle(disc, radius), restitution, friction)
                discs.append(disc)
            case "run", [steps, dt]:
                print(time_steps(space, int(steps), dt), flush=True)
            case "discs", []:
                numbers = [number for disc in discs for number in (*disc.position, *disc.velocity)]
                print(*numbers, flush=True)
            case _:
                sys.exit(f"unknown command: {line}")


if __name__ == "__main__":
    main()
