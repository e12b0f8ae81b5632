#if GODOT
#nullable disable
using Godot;

namespace Matchfall.Samples
{
    /// <summary>Attach this to a Node2D.</summary>
    public partial class GodotBoard : Node2D
    {
        private const int Size = 48;

        private Game game;
        private BoardAnimation board;

        public override void _EnterTree()
        {
            using Level level = Level.Example("harvest");
            game = level.Start(seed: 7);
            board = new BoardAnimation(game);
        }

        public override void _Process(double delta)
        {
            board.Update((float)delta);
            QueueRedraw();
        }

        public override void _UnhandledInput(InputEvent input)
        {
            if (input is InputEventMouseButton { Pressed: true, ButtonIndex: MouseButton.Left })
            {
                Vector2 cell = GetLocalMousePosition() / Size;
                board.Click(new Place((int)cell.Y, (int)cell.X));
            }
        }

        public override void _Draw()
        {
            foreach (BoardAnimation.Sprite sprite in board.Sprites)
            {
                float brightness = sprite.Place == board.Selected ? 0.6f : 1;
                var square = new Rect2(sprite.Column * Size, sprite.Row * Size, Size - 4, Size - 4);
                DrawRect(square, Color.FromHsv(sprite.Sign * 0.15f % 1, 0.7f, brightness));
            }
        }

        public override void _ExitTree() => game?.Dispose();
    }
}
#endif
