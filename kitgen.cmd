@echo off
rem Double-click to see your cards in a browser. Drop a card file or a game's folder on it to get its PDF.
rem In a terminal it is the kitgen command. This file stays ASCII, as cmd reads it in the console's code page.
setlocal
rem A drop starts in the dropped file's folder, where a stranger's py.exe must not be found.
set NoDefaultCurrentDirectoryInExePath=1
if not exist "%~dp0launcher\start.py" goto zipped

set PYTHON="%~dp0.venv\Scripts\python.exe"
call :usable
if %errorlevel%==42 goto run
set PYTHON=py
call :usable
if %errorlevel%==42 goto run
set PYTHON=python
call :usable
if %errorlevel%==42 goto run

echo kitgen needs Python 3.11 or later. Install it from https://www.python.org/downloads/ and start kitgen.cmd again.
start "" "%~dp0launcher\no-python.html"
pause
exit /b 1

:zipped
echo Unzip the whole kitgen folder first: right-click the ZIP file and choose Extract All. Then start kitgen.cmd there.
pause
exit /b 1

:usable
rem Only Python 3.11 or later gives this status: an older one doesn't, nor the Store's stand-in for a missing one.
%PYTHON% -I -c "import sys, tomllib; sys.exit(42)" >nul 2>nul
exit /b %errorlevel%

:run
%PYTHON% -I "%~dp0launcher\start.py" %*
