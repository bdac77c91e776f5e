"""TACTA against the computer, in a window. It needs pygame.

Move the mouse to snap your card into place, and click to lay it.
Tab takes the other card, R turns it, F flips it, and U takes your last move back.
"""

import math

import pygame

import tacta
from tacta.bots import Search, Thinking
from tacta.types.tacta import CardFace, LaidCard

SIZE, YOU = 800, 0


class App:
    def __init__(self, seed: int | None = None) -> None:
        self.screen = pygame.display.set_mode((SIZE, SIZE))
        self.game, self.bot = tacta.Tacta(seed=seed), Search(level=3, seed=seed)
        self.thinking: Thinking[tacta.TactaMove] | None = None
        self.end, self.hand, self.scale = "top", tacta.Pose(0, 0), 1.0
        self.your_plies: list[int] = []

    def frame(self) -> bool:
        """False once the window is closed."""
        for event in pygame.event.get():
            if event.type == pygame.QUIT:
                return False
            self.handle(event)
        if self.game.to_move not in (YOU, None):
            self.thinking = self.thinking or self.bot.start(self.game)
            if self.thinking.done():
                self.game.play(self.thinking.result().best)
                self.thinking = None
        self.draw()
        return True

    def snapped(self) -> tacta.TactaMove | None:
        return (
            self.game.nearest_placement(self.end, self.hand) if self.game.to_move == YOU else None
        )

    def handle(self, event: pygame.event.Event) -> None:
        key = event.key if event.type == pygame.KEYDOWN else None
        if event.type == pygame.MOUSEMOTION:
            x, y = ((pixel - SIZE / 2) / self.scale for pixel in event.pos)
            self.hand = self.hand._replace(x=x, y=-y)
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button == 1:
            if move := self.snapped():
                self.your_plies.append(self.game.ply)
                self.game.play(move)
        elif key == pygame.K_TAB:
            self.end = "bottom" if self.end == "top" else "top"
        elif key == pygame.K_r:
            self.hand = self.hand._replace(rotation=(self.hand.rotation + 1) % 8)
        elif key == pygame.K_f:
            self.hand = self.hand._replace(flipped=not self.hand.flipped)
        elif key == pygame.K_u and self.your_plies:
            self.game, self.thinking = self.game.at(self.your_plies.pop()), None

    def draw(self) -> None:
        view = self.game.view(YOU)
        reach = max(abs(n) for card in view["cards"] for corner in card["border"] for n in corner)
        self.scale = SIZE / 2 / (reach + 200)
        self.screen.fill("darkslategray")
        for laid in view["cards"]:
            self.draw_card(laid, tacta.Pose(0, 0), "black")
        seat, move = view["seats"][YOU], self.snapped()
        if move and move.pose and (card := seat["top"] if self.end == "top" else seat["bottom"]):
            self.draw_card(card, move.pose, "gray35")
        scores = ", ".join(f"{seat['colour']} {seat['score']}" for seat in view["seats"])
        stuck = self.game.to_move == YOU and not move
        note = "game over" if self.game.is_over else "press Tab" if stuck else "you are blue"
        pygame.display.set_caption(f"TACTA: {scores} ({note})")
        pygame.display.flip()

    def draw_card(self, card: CardFace | LaidCard, pose: tacta.Pose, ground: str) -> None:
        """A laid card's points are already those of the table."""

        def pixel(point: list[float]) -> tuple[float, float]:
            own = pygame.Vector2(-point[0] if pose.flipped else point[0], point[1])
            x, y = (own.rotate_rad(pose.rotation * math.pi / 4) + pose[:2]) * self.scale
            return SIZE / 2 + x, SIZE / 2 - y

        colour = {"blue": "dodgerblue", "green": "limegreen"}.get(card["colour"] or "", "white")
        pygame.draw.polygon(self.screen, ground, [*map(pixel, card["border"])])
        pygame.draw.aalines(self.screen, "white", True, [*map(pixel, card["frame"])])
        for shape in card["shapes"]:
            hollow = 0 if shape["dots"] else 2
            pygame.draw.polygon(self.screen, colour, [*map(pixel, shape["polygon"])], hollow)
            for dot in shape["dots"]:
                pygame.draw.circle(self.screen, "white", pixel(dot), max(1, 5 * self.scale))


if __name__ == "__main__":
    app, clock = App(), pygame.time.Clock()
    while app.frame():
        clock.tick(30)
