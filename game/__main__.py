from multiprocessing import freeze_support

if __name__ == "__main__":
    freeze_support()  # In a desktop build, the worker is this same program.
    from game.cli import main

    raise SystemExit(main())
