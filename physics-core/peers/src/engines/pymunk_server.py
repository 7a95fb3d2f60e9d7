"""Runs one scene in pymunk for pymunk.rs. Each line of input is a command and its numbers."""

import math
import sys
import time

import pymunk


def add_shape(space: pymunk.Space, shape: pymunk.Shape, restitution: float) -> None:
    shape.friction = 0.0
    shape.elasticity = math.sqrt(restitution)  # pymunk multiplies those of the two shapes
    space.add(shape)


def time_steps(space: pymunk.Space, steps: int, dt: float) -> float:
    start = time.perf_counter()
    for _ in range(steps):
        space.step(dt)
    return time.perf_counter() - start


def main() -> None:
    space = pymunk.Space()  # nothing sleeps unless it is asked to
    discs: list[pymunk.Body] = []
    for line in sys.stdin:
        command, *words = line.split()
        match command, [float(word) for word in words]:
            case "space", [gravity_x, gravity_y, iterations]:
                space.gravity = (gravity_x, gravity_y)
                space.iterations = int(iterations)
            case "hash", [cell, slots]:
                space.use_spatial_hash(cell, int(slots))
            case "block", [left, bottom, right, top, restitution]:
                corners = [(left, bottom), (right, bottom), (right, top), (left, top)]
                add_shape(space, pymunk.Poly(space.static_body, corners), restitution)
            case "disc", [x, y, vx, vy, radius, restitution]:
                disc = pymunk.Body(mass=1.0, moment=math.inf)  # so that it cannot spin
                disc.position = (x, y)
                disc.velocity = (vx, vy)
                space.add(disc)
                add_shape(space, pymunk.Circle(disc, radius), restitution)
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
